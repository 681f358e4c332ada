import { mkdir, mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../jobs/job';
import { RETENTION, Refusal } from '../../shared';
import { connectDatabase } from '../../storage/database';
import { applyMigrations, readSchemaVersion, SCHEMA_VERSION } from '../../storage/migrate';
import { ADMIN, createTestCore, newId } from '../../testing';
import { migrationsUpTo } from '../catalogue';
import { backupFolder } from './folder';
import { openWithBackups } from './open';
import { scheduleBackups } from './schedule';

let dataDirectory;
let folder;

beforeEach(async () => {
  dataDirectory = await mkdtemp(join(tmpdir(), 'bleep-backups-'));
  folder = backupFolder({ dataDirectory, sandbox: false });
});
afterEach(() => rm(dataDirectory, { recursive: true }));

const reasons = async () => (await folder.list()).map(({ path }) => /Z-(.+)\.jsonl\.gz$/.exec(path)[1]);
const texts = async () =>
  Promise.all((await folder.list()).map(async ({ path }) => gunzipSync(await readFile(path)).toString()));

describe('scheduled backups', () => {
  let fixture;
  let errors;
  let backups;
  const schedule = () =>
    scheduleBackups(fixture.database, folder, {
      ...fixture.core,
      reportError: (_, error) => errors.push(error),
    });
  const after = (ms) => {
    fixture.clock.now = new Date(+fixture.clock.now + ms);
    return backups.runDue();
  };

  /** A member with a violation, who is in two daily backups. */
  async function backedUpMember() {
    const [guild, id] = [newId(), newId()];
    await fixture.offend(guild, { user: { id, name: 'member', avatar: null } });
    await after(0);
    await after(DAY);
    expect(await texts()).toEqual([expect.stringContaining(id), expect.stringContaining(id)]);
    return { guild, id };
  }

  beforeAll(async () => {
    fixture = await createTestCore();
  });
  beforeEach(async () => {
    await fixture.sql`delete from job_runs`;
    errors = [];
    backups = schedule();
  });
  afterAll(() => fixture.close());

  it('holds nothing that expired while Bleep was stopped', async () => {
    const id = newId();
    await fixture.core.saveFeedback({ guildId: newId(), user: { id, name: 'member' }, body: 'Old news' });
    await after(0);
    await after((RETENTION.feedbackDays + 1) * DAY);
    expect((await texts()).map((text) => text.includes(id))).toEqual([false, true]);
  });

  it("are taken once a day, kept private and to a number, and spare the operator's own files", async () => {
    await after(0);
    await writeFile(join(folder.directory, 'bleep-2020-01-01T000000Z.jsonl.gz'), '');
    await after(DAY - MINUTE);
    backups = schedule();
    await after(0);
    expect(await reasons()).toEqual(['daily']);
    for (let day = 0; day < 10; day++) await after(DAY);
    const kept = await folder.list();
    expect(kept.map(({ time }) => (+fixture.clock.now - +time) / DAY)).toEqual([0, 1, 2, 3, 4, 5, 6]);
    expect(await readdir(folder.directory)).toHaveLength(RETENTION.databaseBackups + 1);
    expect((await stat(kept[0].path)).mode & 0o077).toBe(0);
  });

  it('go on after the clock is put back', async () => {
    await after(100 * DAY);
    await after(-100 * DAY);
    expect(await reasons()).toEqual(['daily', 'daily']);
  });

  it('keep nothing of an erased member, even if the process ends right after the erasure', async () => {
    const { guild, id } = await backedUpMember();
    await mkdir(join(dataDirectory, 'set-aside-2026-03-01T000000Z'));
    await fixture.core.moderation.eraseMember(guild, id, ADMIN);
    backups = schedule();
    await after(MINUTE);
    expect(await texts()).toEqual([expect.not.stringContaining(id)]);
    expect(await readdir(dataDirectory)).toEqual(['backups']);
    await after(DAY);
    expect(await reasons()).toEqual(['daily', 'erasure']);
  });

  it('keep nothing of a member who is erased just before a stop', async () => {
    const { guild, id } = await backedUpMember();
    await fixture.core.moderation.eraseMember(guild, id, ADMIN);
    await backups.stop();
    expect(await texts()).toEqual([expect.not.stringContaining(id)]);
  });

  it('keep nothing of a server that removed the bot, nor of its last export once that expires', async () => {
    const { core, discord, clock } = fixture;
    const { guild, id } = await backedUpMember();
    await core.config.addWords(guild, 'blocked', ['zorblat'], ADMIN);
    vi.spyOn(discord, 'fetchLayout').mockRejectedValue(new Refusal('not_found', 'Gone'));
    await core.guilds.removed(guild);
    const afterJobs = async (ms) => {
      clock.now = new Date(+clock.now + ms);
      await core.jobs.runDue();
      await after(0);
    };
    await afterJobs(RETENTION.removalGraceHours * HOUR);
    expect(await texts()).toEqual([expect.not.stringContaining(id)]);
    await after(DAY);
    await afterJobs(RETENTION.removalExportDays * DAY);
    expect(await texts()).toEqual([expect.not.stringContaining(guild)]);
  });

  it('make room by deleting the older ones, if the disk is full at an erasure', async () => {
    const { guild, id } = await backedUpMember();
    await fixture.core.moderation.eraseMember(guild, id, ADMIN);
    vi.spyOn(folder, 'save').mockRejectedValueOnce(new Error('ENOSPC'));
    await after(MINUTE);
    expect(await texts()).toEqual([expect.not.stringContaining(id)]);
  });

  it('report a failure, and try again later', async () => {
    await writeFile(folder.directory, 'a file in the way');
    await after(0);
    await after(MINUTE);
    expect(errors).toMatchObject([{ code: 'EEXIST' }]);
    await rm(folder.directory);
    await after(10 * MINUTE);
    expect(await reasons()).toEqual(['daily']);
  });
});

describe('opening', () => {
  const directory = () => join(dataDirectory, 'database');

  it('backs an older schema up first, and does not migrate if it cannot', async () => {
    const older = await connectDatabase({ directory: directory() });
    await older.sql.begin((tx) => applyMigrations(tx, migrationsUpTo(SCHEMA_VERSION - 1)));
    await older.sql`insert into guilds (id, name) values ('1', 'Before the migration')`;
    await older.close();

    await writeFile(folder.directory, 'a file in the way');
    await expect(openWithBackups(directory(), folder, vi.fn())).rejects.toThrow('was not migrated');
    await rm(folder.directory);
    const database = await openWithBackups(directory(), folder, vi.fn());
    expect(await readSchemaVersion(database.sql).finally(database.close)).toBe(SCHEMA_VERSION);
    expect(await reasons()).toEqual([`schema-${SCHEMA_VERSION - 1}`]);
    expect(await texts()).toEqual([expect.stringContaining('Before the migration')]);
  });

  it("takes a lost database's backups out of the rotation, and names the newest", async () => {
    const names = ['auto-2026-03-01T000000Z-daily.jsonl.gz', 'auto-2026-03-02T000000Z-daily.jsonl.gz'];
    await mkdir(folder.directory);
    for (const name of names) await writeFile(join(folder.directory, name), name);
    const onLost = vi.fn();
    await (await openWithBackups(directory(), folder, onLost)).close();
    const [[newest]] = onLost.mock.calls;
    expect([basename(newest), await readFile(newest, 'utf8')]).toEqual([names[1], names[1]]);
    expect(await folder.list()).toEqual([]);
  });
});
