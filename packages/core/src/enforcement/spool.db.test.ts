import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addDays, addMinutes } from 'date-fns';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../shared';
import { createLogger } from '../support/logger';
import { ADMIN, createTestCore, IDS, newId, sampleViolation, startFakeBot } from '../testing';
import { describeOnEachDatabase } from '../testing/suite';
import { openOwnSpool } from './spool';

const SETTINGS = { ...DEFAULT_SETTINGS, action_type: 'delete_timeout', notify_in_channel: false };
const FILE = 'violations.1';

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'bleep-spool-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const textIn = (folder) => readFileSync(join(folder, '0', FILE), 'latin1').replaceAll('\0', '');

describeOnEachDatabase('the spool', (t) => {
  const strikes = () => t.core.moderation.strikes(t.guild, IDS.member);
  const logs = async () => (await t.core.logs.seenBy(ADMIN).list(t.guild)).logs.reverse();
  const refuseRows = () => t.sql`alter table violations add constraint broken check (false) not valid`;
  const takeRows = () => t.sql`alter table violations drop constraint if exists broken`;
  beforeEach(() => takeRows);

  async function startProcess(spoolFolder) {
    const process = await createTestCore(undefined, { database: t.database, spoolFolder, now: t.core.now });
    const bot = startFakeBot(process.core);
    onTestFinished(() => takeRows().then(bot.stop).then(process.close));
    return { ...process, bot };
  }

  /** What a process leaves that ends with so many violations unstored, in the folder of this number. */
  async function leftBehind(count, number = '0') {
    const [own, left] = [newFolder(), newFolder()];
    const spool = await openOwnSpool(own, createLogger('silent'), 65_536);
    for (let index = 0; index < count; index++)
      await spool.add(await sampleViolation(t.core, t.guild, {}, SETTINGS));
    await spool.close();
    mkdirSync(join(left, number));
    cpSync(join(own, '0', FILE), join(left, number, FILE));
    return left;
  }

  test('has a violation before its text goes, then what was done, and nothing once it is stored', async () => {
    const folder = newFolder();
    const { bot, core } = await startProcess(folder);
    const seen = [];
    bot.handlers.delete = (_, succeed) => seen.push(textIn(folder)) && succeed();
    await refuseRows();
    await bot.post(t.guild, SETTINGS, { key: '4242' });
    await expect.poll(() => textIn(folder)).toMatch(/^[^\n]*"kind":"delete","state":"done"[^\n]*\n$/);
    expect(seen).toEqual([expect.stringContaining('"key":"4242"')]);
    expect(core.status.counters().writes).toMatchObject({ waiting: 1, spooled: 1 });

    await takeRows();
    await expect.poll(() => textIn(folder)).toBe('');
    expect([await logs(), bot.sent]).toMatchObject([[{ action_taken: 'delete' }], ['delete']]);
  });

  test('is stored once by the next process, even if it ends again before the wipe, and earns its punishment', async () => {
    const folder = await leftBehind(3);
    const copy = newFolder();
    cpSync(folder, copy, { recursive: true });
    const { bot } = await startProcess(folder);
    await expect.poll(() => textIn(folder)).toBe('');
    await bot.sweep();
    await expect
      .poll(async () => (await logs()).map((one) => one.action_taken))
      .toEqual(['delete', 'delete', 'timeout']);

    await startProcess(copy);
    await expect.poll(() => textIn(copy)).toBe('');
    expect([(await logs()).length, await strikes()]).toEqual([3, 3]);
  });

  test("of a process that has ended is stored and deleted by another, which leaves a living one's", async () => {
    const folder = await leftBehind(2, '5');
    const [one, other] = [await startProcess(folder), await startProcess(folder)];
    await Promise.all([one.bot.sweep(), other.bot.sweep()]);
    await expect.poll(() => existsSync(join(folder, '5', FILE))).toBe(false);
    expect([await strikes(), ...['0', '1'].map((name) => existsSync(join(folder, name, FILE)))]).toEqual([
      2,
      true,
      true,
    ]);
  });

  test.each([
    ['whose member was erased', () => t.core.moderation.eraseMember(t.guild, IDS.member, ADMIN)],
    ['that has expired', () => Object.assign(t.clock, { now: addDays(t.clock.now, 90) })],
  ])('drops a violation %s meanwhile, and takes later ones', async (_, meanwhile) => {
    const folder = await leftBehind(2);
    t.clock.now = addMinutes(t.clock.now, 1);
    await meanwhile();
    await startProcess(folder);
    await expect.poll(() => textIn(folder)).toBe('');
    expect(await t.sql`select from members where guild_id = ${t.guild}`).toHaveLength(0);
    expect((await t.offend(t.guild)).strike_count).toBe(1);
  });

  test('leaves room for others however much one member or one server brings', async () => {
    const spool = await openOwnSpool(newFolder(), createLogger('silent'), 131_072);
    onTestFinished(spool.close);
    async function fill(guild, user) {
      const before = spool.size();
      while (
        await spool.add(
          await sampleViolation(t.core, guild, { user: { id: user(), name: 'a', avatar: null } }),
        )
      );
      return spool.size() - before;
    }
    const taken = [
      await fill(t.guild, () => IDS.member),
      await fill(t.guild, newId),
      await fill(newId(), newId),
    ];
    expect(taken.map((count) => count > 10)).toEqual([true, true, true]);
  });

  test('that cannot be made leaves the text until its row is stored', async () => {
    const file = join(newFolder(), 'a file');
    writeFileSync(file, '');
    const { bot, core } = await startProcess(file);
    await refuseRows();
    const posting = bot.post(t.guild, SETTINGS);
    await expect.poll(() => core.status.counters().writes.failed).toBeGreaterThan(1);
    expect(bot.sent).toEqual([]);
    await takeRows();
    await posting.then(bot.stop);
    expect(bot.sent).toEqual(['delete']);
  });
});
