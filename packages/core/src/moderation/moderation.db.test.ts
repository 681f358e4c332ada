import { addDays, addMinutes } from 'date-fns';
import { expect, test } from 'vitest';
import { ADMIN, IDS, newId } from '../testing';
import { describeOnEachDatabase } from '../testing/suite';

describeOnEachDatabase('moderation', (t) => {
  const set = async (patch) => (await t.core.config.updateSettings(t.guild, patch, ADMIN)).config.settings;
  const strikes = () => t.core.moderation.strikes(t.guild, IDS.member);
  async function offend(times, minutesApart = 1) {
    const entries = [];
    while (entries.length < times) {
      t.clock.now = addMinutes(t.clock.now, minutesApart);
      entries.push(await t.offend(t.guild));
    }
    return entries;
  }

  test.each([
    [{ action_type: 'delete_only' }, 'delete delete delete delete delete', 5],
    [{ action_type: 'delete_timeout' }, 'delete delete timeout timeout timeout', 5],
    [{ action_type: 'delete_timeout_kick' }, 'delete delete timeout timeout kick', 5],
    [
      { action_type: 'delete_timeout_kick', log_only: true },
      'log_only log_only log_only log_only log_only',
      0,
    ],
  ])('%j', async (settings, actions, count) => {
    await set(settings);
    expect((await offend(5)).map((entry) => entry.action_taken).join(' ')).toBe(actions);
    expect(await strikes()).toBe(count);
  });

  const LADDER = [
    { strikes: 2, action: 'timeout', minutes: 10 },
    { strikes: 3, action: 'timeout', minutes: 600 },
    { strikes: 5, action: 'kick' },
    { strikes: 7, action: 'ban' },
  ];
  const costing = (mild, severe) => ({
    mild: { message: 'delete', strikes: mild },
    strong: { message: 'delete', strikes: 1 },
    severe: { message: 'delete', strikes: severe },
  });

  test.each([
    [1, 'delete timeout timeout timeout kick kick ban ban'],
    [0, 'delete timeout timeout delete kick delete ban delete'],
  ])('a ladder overrides the mode, %i minutes apart', async (minutesApart, actions) => {
    await set({ action_type: 'delete_timeout_kick', ladder: LADDER, notify_in_channel: false });
    const entries = await offend(8, minutesApart);
    expect(entries.map((entry) => entry.action_taken).join(' ')).toBe(actions);
    expect(Math.max(...entries.map(({ steps }) => steps.length))).toBe(2);
  });

  test('an offence jumps to the highest step, one without a strike earns none, and a pardon takes all back', async () => {
    await set({ ladder: LADDER, responses: costing(0, 50) });
    await offend(1);
    const slur = await t.offend(t.guild, { severity: 'severe' });
    expect(slur).toMatchObject({ action_taken: 'ban', strike_count: 51, strikes_added: 50 });
    t.clock.now = addMinutes(t.clock.now, 1);
    expect(await t.offend(t.guild, { severity: 'mild' })).toMatchObject({
      action_taken: 'delete',
      strike_count: 0,
    });
    expect((await t.core.moderation.pardon(t.guild, slur.id, ADMIN)).lifted).toEqual({
      action: 'ban',
      outcome: 'done',
    });
    expect(await strikes()).toBe(1);
    expect((await t.core.logs.seenBy(ADMIN).stats(t.guild)).stats).toMatchObject({
      by_severity: { mild: 1, strong: 1, severe: 1 },
      by_action: [
        { action: 'delete', count: 2 },
        { action: 'ban', count: 1 },
      ],
    });
  });

  test('the counts by severity and outcome agree with the total in any time zone', async () => {
    await offend(60, 200);
    for (const timeZone of ['UTC', 'Asia/Kathmandu', 'America/Los_Angeles']) {
      for (const range of ['24h', '7d', '30d']) {
        const { stats } = await t.core.logs.seenBy(ADMIN).stats(t.guild, { range, timeZone });
        expect([stats.by_severity.strong, stats.by_action[0].count]).toEqual(
          Array(2).fill(stats.violations_in_range),
        );
      }
    }
  });

  test('a message counts once, or once for each severity that has its own response', async () => {
    const count = async (key) => {
      const entries = [];
      for (const severity of ['mild', 'mild', 'strong', 'severe'])
        entries.push(await t.offend(t.guild, { key, severity }));
      return entries.filter(Boolean).length;
    };
    expect(await count(newId())).toBe(1);
    await set({ responses: costing(0, 50) });
    expect(await count(newId())).toBe(3);
  });

  test('a webhook is logged without a strike', async () => {
    await set({ action_type: 'delete_timeout', timeout_after_swears: 1 });
    expect(await t.offend(t.guild, { strikesAdded: 0 })).toMatchObject({
      action_taken: 'delete',
      strike_count: 0,
    });
  });

  test('strikes lapse monthly or after some days, and do not come back', async () => {
    await set({ strike_expiry: 'monthly' });
    await offend(2);
    t.clock.now = new Date('2026-03-31T23:59:00Z');
    expect(await strikes()).toBe(2);
    expect((await offend(1))[0].strike_count).toBe(1);
    await set({ strike_expiry: 'days', strike_expiry_days: 60 });
    expect(await strikes()).toBe(1);
    t.clock.now = addDays(t.clock.now, 61);
    expect(await strikes()).toBe(0);
  });

  test('a reset starts escalation afresh, at once', async () => {
    await set({ action_type: 'delete_timeout' });
    await offend(3, 0);
    expect(await t.core.moderation.resetStrikes(t.guild, IDS.member, ADMIN)).toEqual({
      before: 3,
      strikes: 0,
    });
    expect((await offend(3, 0)).map((entry) => entry.action_taken)).toEqual(['delete', 'delete', 'timeout']);
  });

  test('a pardon takes the strike, lifts only its own timeout, and counts once', async () => {
    await set({ action_type: 'delete_timeout' });
    const [first, , third] = await offend(3);
    const { pardon } = t.core.moderation;
    expect((await pardon(t.guild, first.id, ADMIN)).lifted).toBeUndefined();
    const results = await Promise.all([pardon(t.guild, third.id, ADMIN), pardon(t.guild, third.id, ADMIN)]);
    expect(results.map((result) => result.repeated).sort()).toEqual([false, true]);
    expect(results.find(({ repeated }) => !repeated)).toMatchObject({
      entry: { pardoned_by: 'admin' },
      lifted: { outcome: 'done' },
    });
    expect(t.discord.lifted.at(-1)).toEqual({
      guildId: t.guild,
      userId: IDS.member,
      until: addMinutes(t.clock.now, 5),
    });
    expect(await strikes()).toBe(1);
    expect((await t.core.logs.seenBy(ADMIN).stats(t.guild)).stats).toMatchObject({
      pardon_rate: 2 / 3,
      top_pardoned_words: [{ word: 'zorblat', count: 2 }],
    });
    await expect(pardon(newId(), first.id, ADMIN)).rejects.toThrow('no longer in the log');
  });

  test('allowing after an inexact match needs the form', async () => {
    const { pardon } = t.core.moderation;
    const inexact = await t.offend(t.guild, { exact: false });
    await expect(pardon(t.guild, inexact.id, ADMIN, { allow: true })).rejects.toThrow('Enter the form');
    expect(await strikes()).toBe(1);
    expect((await pardon(t.guild, inexact.id, ADMIN, { allow: ['Zorblatt'] })).allowed).toEqual(['zorblatt']);
    expect((await pardon(t.guild, (await t.offend(t.guild)).id, ADMIN, { allow: true })).allowed).toEqual([
      'zorblat',
    ]);
  });

  test('only the member can appeal, and only once', async () => {
    const { id } = await t.offend(t.guild);
    const { appeal } = t.core.moderation;
    await expect(appeal(t.guild, id, ADMIN.id)).rejects.toThrow('Only the member');
    const entry = { appealed_at: t.clock.now.toISOString() };
    expect(await appeal(t.guild, id, IDS.member)).toMatchObject({ entry, repeated: false });
    t.clock.now = addMinutes(t.clock.now, 1);
    expect(await appeal(t.guild, id, IDS.member)).toMatchObject({ entry, repeated: true });
  });

  test('erasing a member leaves no row that names them, and spares the rest', async () => {
    const user = { id: newId(), name: 'leaver', avatar: null };
    const actor = { ...ADMIN, ...user, via: 'chat' };
    await t.offend(t.guild, { user });
    await t.core.moderation.pardon(t.guild, (await t.offend(t.guild)).id, actor, { allow: true });
    await t.core.saveFeedback({ guildId: t.guild, user, body: 'Hello' });
    expect(await t.core.moderation.eraseMember(t.guild, user.id, ADMIN)).toBe(1);
    for (const { tablename } of await t.sql`select tablename from pg_tables where schemaname = 'public'`) {
      expect(JSON.stringify(await t.sql`select * from ${t.sql(tablename)}`)).not.toMatch(
        new RegExp(`${user.id}|leaver`),
      );
    }
    expect((await t.core.logs.seenBy(ADMIN).list(t.guild)).total).toBe(1);
  });
});
