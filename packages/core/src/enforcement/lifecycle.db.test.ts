import { setTimeout as sleep } from 'node:timers/promises';
import { addMinutes, addSeconds } from 'date-fns';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import {
  ADMIN,
  createTestCore,
  IDS,
  sampleDecision,
  sampleText,
  sampleViolation,
  startFakeBot,
  storingContext,
} from '../testing';
import { describeOnEachDatabase } from '../testing/suite';
import { insertViolations } from './insert';

const TIMEOUT = { action_type: 'delete_timeout', timeout_after_swears: 1 };
const BAN = { ladder: [{ strikes: 1, action: 'ban' }] };
const TELLING = { notify_by_dm: true, log_channel_id: IDS.logs };
const NO_ANSWER = { state: 'failed', reason: { code: 'no_answer' } };
const never = () => new Promise(() => {});
const codesOf = ({ steps }) => steps.map(({ action, outcome, code }) => `${action} ${code ?? outcome}`);

/** A handler that waits, as for a rate limit, until `open` is called. */
function gate(before = async (_call) => {}) {
  const held = { isReached: false };
  const opened = new Promise((open) => Object.assign(held, { open }));
  held.reached = () => expect.poll(() => held.isReached).toBe(true);
  held.handler = async (call, succeed) => {
    await before(call);
    held.isReached = true;
    return (await opened) ?? succeed();
  };
  return held;
}

describeOnEachDatabase('a violation’s steps', (t) => {
  const bots = [];
  const newBot = (handlers = {}) => {
    const bot = startFakeBot(t.core);
    Object.assign(bot.handlers, handlers);
    bots.push(bot);
    return bot;
  };
  const set = async (patch) => (await t.core.config.updateSettings(t.guild, patch, ADMIN)).config.settings;
  const all = async () => (await t.core.logs.seenBy(ADMIN).list(t.guild, { limit: 200 })).logs.reverse();
  const first = async () => (await all())[0];
  const pardon = async () => t.core.moderation.pardon(t.guild, (await first()).id, ADMIN);

  /** A new process takes what is due. */
  async function resume(handlers) {
    const bot = newBot(handlers);
    await bot.sweep().then(bot.stop);
    return bot;
  }

  beforeEach(() => {
    for (const kind of Object.keys(t.discord.outcomes)) delete t.discord.outcomes[kind];
    t.discord.lifted.length = 0;
    t.discord.told.length = 0;
  });
  afterEach(async () => {
    for (const bot of bots.splice(0)) bot.kill();
    await t.sql`delete from guilds where id = ${t.guild}`;
  });

  describe('in a live process', () => {
    test('the row comes first, and the member is told between the timeout and the kick', async () => {
      const settings = await set({
        ...TELLING,
        ...TIMEOUT,
        action_type: 'delete_timeout_kick',
        kick_after_swears: 2,
      });
      const rows = [];
      const bot = newBot({
        delete: async (_, succeed) => succeed().finally(async () => rows.push(await first())),
      });
      await bot.post(t.guild, settings, { strikesAdded: 2 });
      await bot.stop();
      expect(rows).toMatchObject([{ action_taken: 'pending', strike_count: 2 }]);
      expect(bot.sent.filter((kind) => kind !== 'delete')).toEqual([
        'timeout',
        'dm',
        'kick',
        'notice',
        'log',
      ]);
      expect((await first()).action_taken).toBe('kick');
    });

    test('a punishment does not wait for a deletion, nor a kick for a limited timeout, which it replaces', async () => {
      const settings = await set({ ...TIMEOUT, action_type: 'delete_timeout_kick', kick_after_swears: 2 });
      const deletion = gate();
      const timeout = gate(async (call) => call.onLimit());
      const bot = newBot({ delete: deletion.handler, timeout: timeout.handler });
      await bot.post(t.guild, settings);
      await bot.post(t.guild, settings);
      await expect.poll(() => bot.sent).toEqual(['kick']);
      for (const held of [deletion, timeout]) held.open();
      await bot.stop();
      expect((await all()).map(codesOf)).toEqual([
        ['delete done', 'timeout replaced', 'notice done'],
        ['delete done', 'kick done', 'notice done'],
      ]);
    });

    test("a kick waits for the timeout of the member's earlier message, though that is slow", async () => {
      const settings = await set({ ...TIMEOUT, action_type: 'delete_timeout_kick', kick_after_swears: 2 });
      const kicks = [];
      const timeout = gate();
      const bot = newBot({
        timeout: timeout.handler,
        kick: (_, succeed) => kicks.push('asked') && succeed(),
      });
      await bot.post(t.guild, settings);
      await bot.post(t.guild, settings);
      await sleep(600);
      expect(kicks).toEqual([]);
      timeout.open();
      await bot.stop();
      expect(kicks).toEqual(['asked']);
    });

    test('a step without an answer is repeated, but a repost is not', async () => {
      const repeats = [];
      const bot = newBot({
        delete: async ({ isRepeat }, succeed) => (repeats.push(isRepeat) < 3 ? NO_ANSWER : succeed()),
        repost: async () => repeats.push('repost') && NO_ANSWER,
      });
      await bot.post(t.guild, await set({}), { remedy: 'repost' });
      await bot.stop();
      expect(repeats).toEqual([false, true, true, 'repost']);
      expect(codesOf(await first())).toEqual(['delete done', 'repost no_answer', 'notice done']);
    });

    test('a repost that has waited for seconds is skipped', async () => {
      const deletion = gate();
      const bot = newBot({ delete: deletion.handler });
      await bot.post(t.guild, await set({}), { remedy: 'repost' });
      t.clock.now = addSeconds(t.clock.now, 9);
      deletion.open();
      await bot.stop();
      expect(codesOf(await first())).toEqual(['delete done', 'repost too_late', 'notice done']);
    });

    test('a punishment that failed is tried again by the next violation', async () => {
      const bot = newBot({
        timeout: async () => ({ state: 'failed', reason: { code: 'role_above', role: 'VIP' } }),
      });
      await bot.post(t.guild, await set(TIMEOUT));
      await bot.stop();
      expect(await first()).toMatchObject({
        action_taken: 'delete',
        steps: [{}, { outcome: 'failed', reason: "The role VIP is not below Bleep's." }, {}],
      });
      expect((await t.offend(t.guild)).action_taken).toBe('timeout');
    });

    test('a handler that throws fails its own step alone', async () => {
      const bot = newBot({ delete: () => Promise.reject(new Error('A bug')) });
      await bot.post(t.guild, await set(TIMEOUT));
      await bot.stop();
      expect(codesOf(await first())).toEqual(['delete fault', 'timeout done', 'notice done']);
    });

    test('a replay is removed again and its text returned, but earns nothing', async () => {
      const settings = await set({ ...TELLING, return_text: true });
      await t.offend(t.guild, { key: '1' });
      const bot = newBot();
      await bot.post(t.guild, settings, { key: '1' });
      await bot.stop();
      expect([bot.sent, (await all()).length]).toEqual([['delete', 'text'], 1]);
    });

    test('a backlog earns all its strikes, one punishment and one message, and no notice or repost', async () => {
      const settings = await set({ action_type: 'delete_timeout_kick', notify_by_dm: true });
      const texts = Array.from({ length: 6 }, () => ({
        text: sampleText(t.guild, t.clock.now),
        decision: sampleDecision(settings, { remedy: 'repost' }),
      }));
      const bot = newBot();
      expect([await bot.enforceBacklog(texts), await bot.enforceBacklog(texts)]).toEqual([6, 0]);
      await bot.stop();
      expect(bot.sent.toSorted()).toEqual([...Array(6).fill('delete'), 'dm', 'kick']);
      expect(await t.core.moderation.strikes(t.guild, IDS.member)).toBe(6);
    });

    test('a backlog’s ban for a slur is on that slur’s entry, so its pardon lifts the ban', async () => {
      const settings = await set({ ban_for_slurs: true, notify_by_dm: true });
      const texts = ['strong', 'severe', 'strong'].map((severity) => ({
        text: sampleText(t.guild, t.clock.now),
        decision: sampleDecision(settings, { severity }),
      }));
      const bot = newBot();
      await bot.enforceBacklog(texts);
      await bot.stop();
      const banned = (await all()).filter(({ action_taken }) => action_taken === 'ban');
      expect(banned).toMatchObject([{ severity: 'severe', strike_count: 3 }]);
      expect(banned[0].steps.map(({ action }) => action)).toContain('dm');
      const { lifted } = await t.core.moderation.pardon(t.guild, banned[0].id, ADMIN);
      expect(lifted).toEqual({ action: 'ban', outcome: 'done' });
    });
  });

  describe('stored once', () => {
    test('a burst through two cores counts every message once and punishes once', async () => {
      const settings = await set({ action_type: 'delete_timeout_kick', notify_in_channel: false });
      const other = await createTestCore(undefined, { database: t.database });
      const both = [t.core, other.core].map(startFakeBot);
      const keys = Array.from({ length: 100 }, (_, key) => String(key));
      await Promise.all(keys.flatMap((key) => both.map((bot) => bot.post(t.guild, settings, { key }))));
      await Promise.all(both.map((bot) => bot.stop())).finally(other.close);
      const rows = await all();
      const planning = (kind) => rows.filter(({ steps }) => steps.some(({ action }) => action === kind));
      expect(new Set(rows.map((one) => one.strike_count)).size).toBe(100);
      expect([...planning('timeout'), ...planning('kick')].map((one) => one.strike_count)).toEqual([3, 5]);
    });

    test('a batch that is written twice, as after a lost acknowledgement, gives the same rows', async () => {
      const settings = await set({ ...TIMEOUT, timeout_after_swears: 2, notify_in_channel: false });
      const batch = await Promise.all(
        ['1', '1', '2'].map((key) => sampleViolation(t.core, t.guild, { key }, settings)),
      );
      const write = () =>
        t.sql.begin((tx) => insertViolations(storingContext(t.core, t.database), tx, batch));
      const rows = await write();
      expect(rows.map((row) => row?.steps.map(({ kind }) => kind).sort())).toEqual([
        ['delete'],
        undefined,
        ['delete', 'timeout'],
      ]);
      expect(await write()).toEqual(rows);
      expect(await t.core.moderation.strikes(t.guild, IDS.member)).toBe(2);
    });
  });

  describe('after its process has ended', () => {
    async function interrupted(settings, handlers, sample) {
      const bot = newBot(handlers);
      await bot.post(t.guild, await set(settings), sample);
      return bot;
    }

    test('the rest is taken, and what needed the text is logged as not sent', async () => {
      const settings = { ...TIMEOUT, ...TELLING, return_text: true };
      (await interrupted(settings, { delete: never, timeout: never }, { remedy: 'repost' })).kill();
      expect(await first()).toMatchObject({ action_taken: 'pending', steps: [] });
      await resume();
      expect(codesOf(await first()).join(', ')).toBe(
        'delete done, repost text_lost, timeout done, dm done, text text_lost, notice done, log done',
      );
      expect((await resume()).sent).toEqual([]);
    });

    test('a step that has an outcome is not repeated, and one that was claimed says so', async () => {
      const timeout = gate((call) => call.claim(t.clock.now));
      const bot = await interrupted(TIMEOUT, { timeout: timeout.handler });
      await timeout.reached();
      await expect.poll(async () => codesOf(await first())).toEqual(['delete done']);
      bot.kill();
      const claims = [];
      const next = await resume({
        timeout: async ({ step }) => claims.push(step.claimed_at) && { state: 'done' },
      });
      expect([next.sent, claims.map(Date.parse)]).toEqual([['notice'], [+t.clock.now]]);
    });

    test.each([
      [1, ['delete done', 'timeout done', 'notice too_late'], 'timeout'],
      [25 * 60, ['delete done', 'timeout too_late', 'notice too_late'], 'delete'],
      [8 * 24 * 60, ['delete too_late', 'timeout too_late', 'notice too_late'], 'none'],
    ])('%i minutes later, what is past its deadline is not sent', async (minutes, codes, action) => {
      (await interrupted(TIMEOUT, { delete: never, timeout: never })).kill();
      t.clock.now = addMinutes(t.clock.now, minutes);
      await resume();
      expect([codesOf(await first()), (await first()).action_taken]).toEqual([codes, action]);
    });

    test('a runner that was only frozen can neither punish nor store', async () => {
      const timeout = gate();
      const frozen = await interrupted(
        { ...TIMEOUT, notify_in_channel: false },
        { timeout: timeout.handler },
      );
      await timeout.reached();
      const next = await resume();
      timeout.open();
      await frozen.stop();
      expect([...frozen.sent, ...next.sent].filter((kind) => kind === 'timeout')).toHaveLength(1);
      expect(codesOf(await first())).toEqual(['delete done', 'timeout done']);
    });

    test('a sweep leaves what its own process has in hand', async () => {
      const deletion = gate();
      const bot = await interrupted({}, { delete: deletion.handler });
      await bot.sweep();
      deletion.open();
      await bot.stop();
      expect(bot.sent).toEqual(['delete', 'notice']);
    });
  });

  describe('a rename that Discord defers', () => {
    async function lockedThread() {
      const deferred = { state: 'deferred', waitMs: 600_000, reason: { code: 'rate_limited', minutes: 10 } };
      const bot = newBot({ rename: async () => deferred });
      await bot.post(t.guild, await set({ log_channel_id: IDS.logs }), {
        remedy: 'rename',
        context: 'thread_title',
      });
      await bot.stop();
    }

    test('locks the thread, holds up nothing, and is taken when it is due', async () => {
      await lockedThread();
      const entry = await first();
      expect(codesOf(entry)).toEqual(['lock done', 'rename rate_limited', 'notice would_reopen', 'log done']);
      expect(entry.steps[1]).toMatchObject({
        outcome: 'deferred',
        until: addMinutes(t.clock.now, 10).toISOString(),
      });
      expect((await resume()).sent).toEqual([]);
      t.clock.now = addMinutes(t.clock.now, 10);
      expect((await resume()).sent).toEqual(['rename']);
    });

    test('is cancelled by a pardon, which opens the thread', async () => {
      await lockedThread();
      await pardon();
      expect((await resume()).sent).toEqual([]);
      expect(codesOf(await first())).toEqual(expect.arrayContaining(['rename pardoned', 'unlock done']));
    });
  });

  describe('a pardon', () => {
    test('cancels what is not yet sent, and its undoing brings none of that back', async () => {
      const timeout = gate();
      const bot = newBot({ delete: never, timeout: timeout.handler });
      await bot.post(t.guild, await set({ ...TIMEOUT, ...TELLING }));
      await timeout.reached();
      bot.kill();
      const { entry, lifted } = await pardon();
      expect(lifted).toMatchObject({ action: 'timeout', outcome: 'skipped', code: 'not_sent' });
      await t.core.moderation.undoPardon(t.guild, entry.id, ADMIN);
      expect((await resume()).sent).toEqual(['log']);
      expect((await first()).action_taken).toBe('none');
    });

    test('lifts a ban that was on its way, once that has landed', async () => {
      const ban = gate((call) => call.claim(t.clock.now));
      const bot = newBot({ ban: ban.handler });
      await bot.post(t.guild, await set(BAN));
      await ban.reached();
      expect((await pardon()).lifted.code).toBe('on_its_way');
      ban.open({ state: 'done' });
      await expect.poll(async () => codesOf(await first())).toContain('unban done');
      expect(t.discord.lifted).toHaveLength(1);
    });

    test('whose unban fails shows that, and can be tried again', async () => {
      await set(BAN);
      await t.offend(t.guild);
      t.discord.outcomes.unban = {
        state: 'failed',
        reason: { code: 'lacks_permission', permission: 'BanMembers' },
      };
      const { entry, lifted } = await pardon();
      expect(lifted).toMatchObject({ action: 'ban', outcome: 'failed', reason: 'Bleep lacks Ban Members.' });
      expect(entry.steps.at(-1)).toMatchObject({ action: 'unban', outcome: 'failed' });
      delete t.discord.outcomes.unban;
      expect(await pardon()).toMatchObject({
        repeated: true,
        strikes_removed: 0,
        lifted: { outcome: 'done' },
      });
      await pardon();
      expect(t.discord.lifted).toHaveLength(1);
    });

    test('that Discord does not answer is lifted and told of later, by a bot', async () => {
      await set(BAN);
      await t.core.moderation.appeal(t.guild, (await t.offend(t.guild)).id, IDS.member);
      Object.assign(t.discord.outcomes, { unban: NO_ANSWER, answer: NO_ANSWER });
      expect(await pardon()).toMatchObject({
        lifted: { outcome: 'deferred' },
        told: { outcome: 'deferred' },
      });
      Object.assign(t.discord.outcomes, { unban: undefined, answer: undefined });
      t.clock.now = addMinutes(t.clock.now, 1);
      await resume();
      expect([t.discord.lifted.length, t.discord.told]).toEqual([1, ['granted']]);
      expect(codesOf(await first()).slice(-2)).toEqual(['unban done', 'answer done']);
    });
  });
});
