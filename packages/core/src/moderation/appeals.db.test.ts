import { addDays, addMinutes } from 'date-fns';
import { beforeEach, expect, test } from 'vitest';
import { ADMIN, IDS, newId } from '../testing';
import { describeOnEachDatabase } from '../testing/suite';

const OTHER = { ...ADMIN, id: '1200000000000900304', name: 'other' };

describeOnEachDatabase('appeals and adjustments', (t) => {
  const set = async (patch) => (await t.core.config.updateSettings(t.guild, patch, ADMIN)).config.settings;
  const strikes = () => t.core.moderation.strikes(t.guild, IDS.member);
  const standing = () => t.core.moderation.standing(t.guild, IDS.member);
  const adjust = (by, actor = ADMIN) => t.core.moderation.adjustStrikes(t.guild, IDS.member, by, actor);
  const pardon = ({ id }, options) => t.core.moderation.pardon(t.guild, id, ADMIN, options);
  const undo = ({ id }) => t.core.moderation.undoPardon(t.guild, id, ADMIN);
  const decline = ({ id }, actor = OTHER) => t.core.moderation.declineAppeal(t.guild, id, actor);
  const appeal = async ({ id }) => (await t.core.moderation.appeal(t.guild, id, IDS.member)).entry;
  const appealed = async () => appeal(await t.offend(t.guild));
  beforeEach(() => void t.discord.told.splice(0));

  test('undoing a pardon gives back its strikes with their date, and the figures', async () => {
    const { responses } = await set({ strike_expiry: 'days', strike_expiry_days: 10 });
    await set({ responses: { ...responses, strong: { message: 'delete', strikes: 3 } } });
    const entry = await t.offend(t.guild);
    t.clock.now = addDays(t.clock.now, 2);
    const figures = () => t.core.logs.seenBy(ADMIN).stats(t.guild, { range: '7d' });
    const before = [await figures(), await standing()];
    expect((await pardon(entry)).strikes_removed).toBe(3);
    expect((await figures()).stats.top_pardoned_words).toEqual([{ word: 'zorblat', count: 1 }]);
    expect(await undo(entry)).toMatchObject({ strikes_restored: 3, entry });
    before[1].in_force[0].id = expect.any(String);
    expect([await figures(), await standing()]).toEqual(before);
    await expect(undo(entry)).rejects.toThrow('no pardon to undo');
  });

  test.each([
    ['reset before the pardon', (reset, forgive) => reset().then(forgive)],
    ['reset after the pardon', (reset, forgive) => forgive().then(reset)],
  ])('undoing brings back no strike that was %s', async (_, act) => {
    const entry = await t.offend(t.guild);
    await act(
      () => t.core.moderation.resetStrikes(t.guild, IDS.member, ADMIN),
      () => pardon(entry),
    );
    expect([(await undo(entry)).strikes_restored, await strikes()]).toEqual([0, 0]);
  });

  test('of answers given at once, one stands and the member is told once', async () => {
    for (let round = 0; round < 6; round++) {
      const entry = await appealed();
      const answers = [() => decline(entry), () => pardon(entry), () => decline(entry, ADMIN)];
      const results = await Promise.allSettled(answers.map((_, at) => answers[(at + round) % 3]()));
      expect(results.flatMap(({ reason }) => reason?.code ?? [])).toEqual(['conflict', 'conflict']);
      const { pardoned_by, declined_by } = await t.core.logs.get(t.guild, entry.id);
      expect([pardoned_by, declined_by].filter(Boolean)).toHaveLength(1);
      expect(t.discord.told.splice(0)).toEqual([pardoned_by ? 'granted' : 'declined']);
    }
    expect(await t.core.review.count(t.guild, ADMIN)).toBe(0);
  });

  test('a decline keeps the strike, and only a pardon that knows of it overrules it', async () => {
    const entry = await appealed();
    expect((await decline(entry)).entry.declined_by).toBe('other');
    await expect(pardon(entry, { allow: true })).rejects.toThrow('other has already declined');
    expect((await appeal(entry)).declined_by).toBe('other');
    expect([await strikes(), (await t.core.config.get(t.guild)).allowed_words]).toEqual([1, []]);
    expect((await t.core.logs.seenBy(ADMIN).list(t.guild, { status: 'declined' })).total).toBe(1);

    await pardon(entry, { overrule: true });
    expect((await pardon(entry)).repeated).toBe(true);
    await undo(entry);
    expect(t.discord.told).toEqual(['declined', 'granted', 'declined']);
    await expect(decline(await t.offend(t.guild))).rejects.toThrow('has not been appealed');
  });

  test('adjusted strikes count towards the ladder, and the standing says what is next', async () => {
    const ladder = [
      { strikes: 3, action: 'timeout', minutes: 10 },
      { strikes: 6, action: 'ban' },
    ];
    await set({ ladder, strike_expiry: 'monthly' });
    const first = await t.offend(t.guild);
    t.clock.now = addMinutes(t.clock.now, 1);
    await Promise.all([adjust(2), adjust(1, OTHER)]);
    expect(await adjust(-2)).toEqual({ before: 4, strikes: 2 });
    const lapses_at = '2026-04-01T00:00:00.000Z';
    expect(await standing()).toMatchObject({
      strikes: 2,
      in_force: [
        { count: 1, entry_id: first.id, lapses_at },
        { count: 1, entry_id: null, lapses_at },
      ],
      next_strike: [{ action: 'timeout', minutes: 10 }],
      next_step: ladder[0],
      adjustments: [{ before: 4, after: 2, by: 'admin' }, { after: 4 }, { before: 1 }],
    });
    expect((await t.offend(t.guild)).action_taken).toBe('timeout');
    expect(await adjust(-50)).toEqual({ before: 3, strikes: 0 });
    expect((await pardon(first)).strikes_removed).toBe(0);
  });

  test('a bad adjustment is named, and so is a stranger', async () => {
    for (const by of [0, 1.5, 1_001, Number.NaN]) await expect(adjust(by)).rejects.toThrow('by: must be');
    await expect(t.core.moderation.adjustStrikes(t.guild, newId(), 1, ADMIN)).rejects.toThrow('neither in');
    await expect(t.core.moderation.standing(t.guild, newId())).rejects.toThrow('neither in');
    await expect(t.core.moderation.standing(t.guild, 'bob')).rejects.toThrow('A user id is');
  });

  test('an erasure leaves no trace of a member, nor of a moderator', async () => {
    await decline(await appealed());
    await adjust(1, OTHER);
    async function traces({ id, name }) {
      const tables = ['violations', 'strikes', 'strike_adjustments', 'log_names', 'log_words'];
      const rows = await Promise.all(
        tables.map(
          (table) => t.sql`select t::text as row from ${t.sql(table)} t where guild_id = ${t.guild}`,
        ),
      );
      return rows.flat().filter(({ row }) => row.includes(id) || row.includes(`,${name},`)).length;
    }
    for (const person of [OTHER, { id: IDS.member, name: 'member' }]) {
      expect(await traces(person)).toBeGreaterThan(1);
      await t.core.moderation.eraseMember(t.guild, person.id, ADMIN);
      expect(await traces(person)).toBe(0);
    }
  });
});
