/*
 * Each folder here holds what one release wrote while it ran against the sandbox: its data folder, the files of
 * `bleep backup` and of the configuration's export, and in expected.json what its API then answered.
 * unfinished.jsonl.gz is a backup that was taken while Discord was failing, with plans in progress.
 * Never write them again. A release that changes a format adds a folder.
 */
import { createReadStream, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  backupFolder,
  openWithBackups,
  readFeedback,
  readSchemaVersion,
  restoreBackup,
  SCHEMA_VERSION,
} from '@bleep/core';
import { ADMIN, createTestCore, startFakeBot, TEST_DATABASES } from '@bleep/core/testing';
import { extract } from 'tar';
import { describe, expect, it, onTestFinished } from 'vitest';
import { migrate } from '../../packages/core/src/storage/migrate';
import { migrations } from '../../packages/core/src/storage/migrations/index';
import { createInstallation } from '../support/product';
import { SECRET_KEY } from '../support/stack';
import { createWebClient } from '../support/web-client';

const HERE = fileURLToPath(new URL('.', import.meta.url));
const RELEASES = readdirSync(HERE).filter((name) => /^[\da-f]{7}$/.test(name));

describe.each(RELEASES)('what release %s stored', (release) => {
  const file = (name) => join(HERE, release, name);
  const { now, guildId, memberId, ...expected } = JSON.parse(readFileSync(file('expected.json'), 'utf8'));
  const exported = readFileSync(file('config.json'));

  async function unpack() {
    const installation = await createInstallation();
    onTestFinished(installation.close);
    await extract({ file: file('data.tar.br'), cwd: installation.directory, preserveOwner: false });
    return installation;
  }

  /** On the day that it was written, so that nothing has expired. */
  async function expectWhole({ core, sql, clock, offend }) {
    clock.now = new Date(now);
    expect(await readSchemaVersion(sql)).toBe(SCHEMA_VERSION);
    const found = {
      config: await core.config.get(guildId),
      logs: (await core.logs.seenBy(ADMIN).list(guildId, {})).logs,
      history: (await core.config.history(guildId)).entries,
      backups: await core.transfer.listBackups([guildId]),
      stats: (await core.logs.seenBy(ADMIN).stats(guildId, { range: '7d' })).stats,
    };
    expect(JSON.parse(JSON.stringify(found))).toMatchObject(expected);
    expect(found.logs.map(({ strikes_added }) => strikes_added)).toEqual([1, 1, 1, 1]);
    expect(found.stats.by_action.reduce((sum, { count }) => sum + count, 0)).toBe(4);
    // A server from before there were presets is not offered them.
    expect(await sql`select from guilds where offer_presets`).toHaveLength(release === '52d5cfa' ? 0 : 2);
    const saved = await core.transfer.openBackup(guildId, expected.backups[0].id);
    expect(JSON.parse(saved.text)).toMatchObject(expected.config);
    expect(await readFeedback(sql)).toMatchObject([{ body: 'Works well' }]);
    expect(await sql`select from sessions join accounts using (user_id)`).toHaveLength(1);
    // Four violations, one of them pardoned.
    const next = await offend(guildId, { user: { id: memberId, name: 'member', avatar: null } });
    expect(next).toMatchObject({ id: '5', strike_count: 4 });
  }

  it('opens whole from its data folder', async () => {
    const { dataDirectory } = await unpack();
    const folder = backupFolder({ dataDirectory, sandbox: true });
    const database = await openWithBackups(join(dataDirectory, 'database'), folder, () => {});
    const secretKey = readFileSync(join(dataDirectory, 'secret.key'), 'utf8').trim();
    const opened = await createTestCore('embedded', { database, secretKey });
    await expectWhole(opened).finally(() => opened.close().then(database.close));
  });

  for (const { kind, installed } of TEST_DATABASES) {
    it.skipIf(!installed)(`opens whole from its backup (${kind})`, async () => {
      const target = await createTestCore(kind, { secretKey: SECRET_KEY });
      onTestFinished(target.close);
      const options = { secretKey: SECRET_KEY, sandbox: true };
      await restoreBackup(target.database, createReadStream(file('backup.jsonl.gz')), options);
      await expectWhole(target);
    });

    it.skipIf(!installed)(
      `can be gone back to from a later release, and come from again (${kind})`,
      async () => {
        const target = await createTestCore(kind, { secretKey: SECRET_KEY });
        onTestFinished(target.close);
        const { sql } = target;
        const later = `create table later (guild_id text references guilds);
        create function later_count() returns int language sql as 'select 1'`;
        const steps = [...migrations, { version: SCHEMA_VERSION + 1, name: 'later', sql: later }];
        await migrate(sql, { steps });
        await sql`create table of_another_program (id int)`;
        const restore = (more) =>
          restoreBackup(target.database, createReadStream(file('backup.jsonl.gz')), {
            secretKey: SECRET_KEY,
            sandbox: true,
            ...more,
          });
        await expect(restore({})).rejects.toThrow('newer Bleep');

        const { schema } = await restore({ replace: true, migrate: false });
        expect([schema, await readSchemaVersion(sql)]).toEqual(Array(2).fill(release === '52d5cfa' ? 5 : 9));
        await migrate(sql, { steps });
        await restore({ replace: true });
        await expectWhole(target);
        await sql`drop table of_another_program`;
      },
    );
  }

  it('starts the built product, which then imports its configuration file whole', async () => {
    const installation = await unpack();
    await installation.start();
    const owner = createWebClient(installation.webUrl);
    await owner.signIn('owner');
    const api = async (method, path, body?) =>
      (await owner.json(method, `/api/guild/${guildId}${path}`, body)).body;
    expect(await api('GET', '/config')).toMatchObject(expected.config);

    const emptied = {
      ...JSON.parse(exported.toString()),
      settings: {
        action_type: 'delete_only',
        strictness: 'severe',
        export_schedule: 'off',
        log_channel_id: null,
      },
      ...{ custom_words: [], allowed_words: [], bypass_channels: [], bypass_roles: [] },
    };
    expect((await api('POST', '/config/import', emptied)).changes).toHaveLength(8);
    expect(await api('POST', '/config/import', exported)).toMatchObject({ success: true, missing: [] });
    expect(await api('GET', '/config')).toMatchObject(expected.config);
  });
});

describe.each(TEST_DATABASES)(
  'the plans that release 0126b45 left unfinished ($kind)',
  ({ kind, installed }) => {
    it.skipIf(!installed)(
      'are finished, with no step repeated and none that a pardon cancelled',
      async () => {
        const { core, database, sql, clock, close } = await createTestCore(kind, { secretKey: SECRET_KEY });
        onTestFinished(close);
        const backup = createReadStream(join(HERE, '0126b45', 'unfinished.jsonl.gz'));
        await restoreBackup(database, backup, { secretKey: SECRET_KEY, sandbox: true });
        const [{ guild_id, at }] =
          await sql`select guild_id, max(created_at) as at from violations group by 1`;

        async function takenAfter(seconds) {
          clock.now = new Date(+at + seconds * 1_000);
          const bot = startFakeBot(core);
          const taken = [];
          for (const kind of ['rename', 'delete', 'timeout', 'dm', 'notice', 'log']) {
            bot.handlers[kind] = async ({ place, step }, succeed) => {
              const outcome = await succeed();
              const [{ username }] =
                await sql`select username from violations where user_id = ${place.user_id}`;
              const detail = step.data?.minutes ?? step.data?.messageIds;
              if (outcome.state === 'done') taken.push([username, kind, detail].filter(Boolean).join(' '));
              return outcome;
            };
          }
          await bot.sweep().then(bot.stop);
          return taken.sort();
        }

        expect(await takenAfter(5)).toEqual([
          ...['claimed dm', 'claimed log', 'claimed notice', 'claimed timeout 5'],
          ...['pardoned log', 'settled log'],
          ...['untouched delete 1588118992839507970', 'untouched log', 'untouched notice'],
        ]);
        expect(await takenAfter(600)).toEqual(['titler rename']);
        const logs = (await core.logs.seenBy(ADMIN).list(guild_id)).logs.reverse();
        expect(logs.map((one) => one.action_taken).join(' ')).toBe(
          'lock delete delete delete timeout delete delete',
        );
        expect(logs[0].steps[3].reason).toBe(
          'It would have brought the locked thread back into the channel list.',
        );
        expect(await sql`select from steps where state in ('planned', 'claimed')`).toHaveLength(0);
      },
    );
  },
);
