import { addDays, addMinutes } from 'date-fns';
import { expect, test } from 'vitest';
import { retention } from '../jobs/retention';
import { permissionMask, REVIEW } from '../shared';
import { ADMIN, IDS, newId, startFakeBot } from '../testing';
import { describeOnEachDatabase } from '../testing/suite';

const OTHER = { ...ADMIN, id: '1200000000000900304', name: 'other' };
const MODERATOR = { ...OTHER, name: 'moderator', permissions: permissionMask(['ManageMessages']) };
const MEMBER = { id: IDS.member, name: 'member', avatar: null };
const GUESS = { confidence: 'doubtful', exact: false, spellings: [{ typed: 'Zorbalt', word: 'zorblat' }] };

describeOnEachDatabase('Review', (t) => {
  const set = (patch) => t.core.config.updateSettings(t.guild, patch, ADMIN);
  const strikes = () => t.core.moderation.strikes(t.guild, IDS.member);
  const list = (viewer = ADMIN, query) => t.core.review.list(t.guild, viewer, query);
  const kinds = async (viewer) => (await list(viewer)).items.map(({ kind }) => kind);
  const first = async () => (await list()).items[0];
  const decide = ({ id }, verdict, actor = ADMIN, more = {}) =>
    t.core.review.decide(t.guild, id, { verdict, ...more }, actor);
  const guess = (more) => t.offend(t.guild, { ...GUESS, ...more });
  const message = (more) => ({
    guildId: t.guild,
    id: newId(),
    author: MEMBER,
    channel: { id: IDS.general, name: 'general' },
    editedAt: null,
    blamed: true,
    ...more,
  });
  const later = (minutes) => {
    t.clock.now = addMinutes(t.clock.now, minutes);
  };

  test('a guess earns nothing until it is confirmed, and then climbs the ladder', async () => {
    await set({ action_type: 'delete_timeout', timeout_after_swears: 1 });
    expect(await guess()).toMatchObject({ strike_count: 0, action_taken: 'delete', typed: ['Zorbalt'] });
    const bot = startFakeBot(t.core);
    const { entry, punishments } = await decide(await first(), 'confirm');
    expect([entry.strike_count, entry.confirmed_by, punishments]).toEqual([
      1,
      'admin',
      [{ action: 'timeout', minutes: 5 }],
    ]);
    await expect.poll(() => bot.sent).toEqual(['timeout', 'notice']);
    await bot.stop();
    expect([await strikes(), await kinds(), (await t.core.logs.get(t.guild, entry.id)).action_taken]).toEqual(
      [1, [], 'timeout'],
    );
    expect((await t.core.moderation.pardon(t.guild, entry.id, ADMIN)).strikes_removed).toBe(1);
  });

  test('a guess counts at once for ten minutes after a certain match, and does not prolong that', async () => {
    await t.offend(t.guild);
    later(9);
    expect(await guess()).toMatchObject({ strike_count: 2, confidence: 'doubtful', review_until: null });
    later(2);
    expect((await guess()).strike_count).toBe(0);
    expect(await kinds()).toEqual(['doubtful']);
  });

  test.each([
    ['is pardoned', async () => t.core.moderation.pardon(t.guild, (await t.offend(t.guild)).id, ADMIN)],
    [
      'is reset',
      () => t.offend(t.guild).then(() => t.core.moderation.resetStrikes(t.guild, IDS.member, ADMIN)),
    ],
    ["is another member's", () => t.offend(t.guild, { user: { ...MEMBER, id: newId() } })],
    [
      'was posted long before it was found',
      () => t.offend(t.guild, { postedAt: addMinutes(t.clock.now, -60) }),
    ],
    ['is the same message before an edit', () => t.offend(t.guild, { key: '77' })],
    [
      'was only logged',
      () =>
        set({ log_only: true })
          .then(() => t.offend(t.guild))
          .then(() => set({ log_only: false })),
    ],
  ])('a certain match that %s makes no guess count', async (_, before) => {
    await before();
    expect((await guess({ key: '77' })).strikes_added).toBe(0);
  });

  test('a guess that is edited into a certain match counts', async () => {
    await guess({ key: '77', remedy: 'keep' });
    expect((await t.offend(t.guild, { key: '77' })).strike_count).toBe(1);
  });

  test('the log finds a spelling in any case, until its entry has gone', async () => {
    await guess();
    const found = async (word) => (await t.core.logs.seenBy(ADMIN).list(t.guild, { word })).total;
    expect([await found('ZORBALT'), await found('zorblat'), await found('zorb')]).toEqual([1, 1, 0]);
    await t.core.moderation.eraseMember(t.guild, IDS.member, ADMIN);
    expect((await t.sql`select from log_words where guild_id = ${t.guild}`).count).toBe(0);
  });

  test('dismissing offers the spelling, but never one that would allow the entry', async () => {
    await guess();
    expect((await decide(await first(), 'dismiss')).offers).toEqual([{ list: 'allowed', word: 'zorbalt' }]);
    for (const typed of ['ｚｏｒｂｌａｔ', 'Zorblat', 'zorbl**']) {
      await guess({ spellings: [{ typed, word: 'zorblat' }] });
      await expect(decide(await first(), 'dismiss', ADMIN, { allow: true })).rejects.toThrow(
        'cannot be allowed',
      );
      expect((await decide(await first(), 'dismiss')).offers).toEqual([]);
    }
    expect((await t.core.config.get(t.guild)).allowed_words).toEqual([]);
  });

  test.each([
    ['doubtful', () => guess()],
    ['appeal', async () => t.core.moderation.appeal(t.guild, (await t.offend(t.guild)).id, IDS.member)],
    ['report', () => t.core.review.report(message(), newId())],
    ['erasure', () => t.core.review.requestErasure(t.guild, MEMBER)],
  ])('of several answers to a %s, one counts', async (_, open) => {
    await open();
    const item = await first();
    const answers = await Promise.allSettled(
      ['confirm', 'dismiss', 'confirm', 'dismiss'].map((verdict) => decide(item, verdict, OTHER)),
    );
    expect(answers.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    expect(answers.flatMap(({ reason }) => reason?.name ?? [])).toEqual(Array(3).fill('Refusal'));
    expect(await kinds()).toEqual([]);
    expect(await strikes()).toBeLessThan(2);
  });

  test('a flood is capped, comes after appeals, and lapses', async () => {
    for (let count = 0; count < REVIEW.waiting.member + 3; count++) await guess();
    await t.core.review.report(message(), newId());
    await t.core.review.requestErasure(t.guild, MEMBER);
    await t.core.moderation.appeal(t.guild, (await t.offend(t.guild)).id, IDS.member);
    expect((await kinds()).slice(0, 4)).toEqual(['appeal', 'erasure', 'report', 'doubtful']);
    expect(await t.core.review.count(t.guild, ADMIN)).toBe(REVIEW.waiting.member + 3);
    expect(await t.core.review.count(t.guild, MODERATOR)).toBe(REVIEW.waiting.member + 2);

    const [, , report, doubtful] = (await list()).items;
    t.clock.now = addDays(t.clock.now, REVIEW.lapseDays + 1);
    expect(await kinds()).toEqual(['appeal', 'erasure']);
    for (const item of [report, doubtful])
      await expect(decide(item, 'confirm')).rejects.toThrow('no longer in Review');
    await retention.run({
      sql: t.sql,
      now: t.core.now,
      logger: t.core.logger,
      mayContinue: async () => true,
    });
    expect(await t.sql`select kind from review_items where guild_id = ${t.guild}`).toEqual([
      { kind: 'erasure' },
    ]);
  });

  test('reports of a message are one item, which a dismissal closes until the message is edited', async () => {
    const [reported, reporter] = [message(), newId()];
    const report = (by, more) => t.core.review.report({ ...reported, ...more }, by);
    expect([await report(reporter), await report(reporter), await report(newId())]).toEqual([
      'sent',
      'repeated',
      'sent',
    ]);
    expect((await list()).items).toMatchObject([{ kind: 'report', reports: 2, message_id: reported.id }]);
    await decide(await first(), 'dismiss');
    expect([await report(newId()), await kinds()]).toEqual(['decided', []]);
    await report(reporter, { editedAt: t.clock.now.toISOString() });
    expect(await kinds()).toEqual(['report']);
    expect(JSON.stringify(await t.sql`select * from review_items, review_reporters`)).not.toContain(reporter);
  });

  test('a member has so many reports in an hour, even at once', async () => {
    const reporter = newId();
    const sent = await Promise.all(
      Array.from({ length: REVIEW.reportsPerHour + 3 }, () => t.core.review.report(message(), reporter)),
    );
    expect(sent.filter((state) => state === 'too_many')).toHaveLength(3);
    later(61);
    expect(await t.core.review.report(message(), reporter)).toBe('sent');
    expect(await t.core.review.report(message(), IDS.member)).toBe('own');
  });

  test('erasing a member takes their items, their reports and their name off what they confirmed', async () => {
    await guess();
    const { entry } = await decide(await first(), 'confirm', OTHER);
    await t.core.review.report(message(), OTHER.id);
    await t.core.review.report(message({ author: { ...MEMBER, id: OTHER.id } }), newId());
    await t.core.moderation.eraseMember(t.guild, OTHER.id, ADMIN);
    expect((await list()).items).toMatchObject([{ user_id: IDS.member, reports: 0 }]);
    expect((await t.core.logs.get(t.guild, entry.id)).confirmed_by).toBe('Erased member');
  });

  test('nothing is confirmed in log-only mode, and no item of another server is found', async () => {
    await t.core.review.report(message(), newId());
    const item = await first();
    await expect(t.core.review.decide(newId(), item.id, { verdict: 'dismiss' }, ADMIN)).rejects.toThrow(
      'no longer',
    );
    await set({ log_only: true });
    await expect(decide(item, 'confirm')).rejects.toThrow('Log-only mode');
    expect(await kinds()).toEqual(['report']);
  });
});
