import { addMinutes } from 'date-fns';
import { expect, test } from 'vitest';
import { ADMIN, newId } from '../testing';
import { describeOnEachDatabase } from '../testing/suite';

describeOnEachDatabase('search', (t) => {
  async function exported(filter) {
    let text = '';
    for await (const chunk of (await t.core.logs.seenBy(ADMIN).export(t.guild, 'json', filter)).body)
      text += chunk;
    return JSON.parse(text);
  }

  test('finds a member by any part of any of their names, in any case, or by their id', async () => {
    const users = ['Émile_99', '100% cat', 'ДИМА', 'emily'].map((name) => ({
      id: newId(),
      name,
      avatar: null,
    }));
    for (const user of [...users, { ...users[3], name: 'renamed' }]) await t.offend(t.guild, { user });
    await t.offend(newId(), { user: users[0] });
    const found = async (q) =>
      (await t.core.logs.seenBy(ADMIN).list(t.guild, { q })).logs.map(({ username }) => username);
    for (const q of ['éMILE', ' _9 ', '_', '@émi', users[0].id, `<@${users[0].id}>`])
      expect(await found(q), q).toEqual(['Émile_99']);
    expect(await found('%')).toEqual(['100% cat']);
    expect(await found('има')).toEqual(['ДИМА']);
    expect(await found('EMILY')).toEqual(['renamed', 'emily']);
    for (const q of ['\\', "'", '\0', '\ud800', users[0].id.slice(0, -1)]) expect(await found(q)).toEqual([]);
    const byOutcome = (action) => t.core.logs.seenBy(ADMIN).list(t.guild, { word: 'zorblat', action });
    expect([(await byOutcome('delete')).total, (await byOutcome('pending')).total]).toEqual([5, 0]);
    expect(await found(' ')).toHaveLength(5);
    await expect(found('a'.repeat(101))).rejects.toThrow('q: must be at most 100');
  });

  test('every mix of filters agrees with a plain reading of every row', async () => {
    await t.sql`insert into guilds (id) values (${t.guild})`;
    await t.sql`
      insert into violations (guild_id, key, user_id, username, channel_id, channel_name, words, severity, context,
        action, created_at, pardoned_at)
      select ${t.guild}, n, 1100000000000000000 + n % 4500, (array['Member', 'Number'])[1 + n / 7 % 2] || n % 4500, 100 + n % 3, 'c',
        array['word' || n % 5, 'word' || 5 + n % 7, 'A\\S+'], (array['mild', 'strong'])[1 + n % 2], 'message',
        (array['delete', 'kick', 'delete'])[1 + n % 11 % 3], at, case when n % 13 < 5 then at end
      from generate_series(1, 4400) n, lateral (select '2026-03-07Z'::timestamptz + n * interval '97 seconds' as at) timed`;
    await t.core.moderation.eraseMember(t.guild, '1100000000000000012', ADMIN);
    const all = await exported({});
    const since = new Date('2026-03-08T01:00:00Z');
    const parts = [
      [{ q: 'BER' }, () => true],
      [{ q: 'MEM' }, (row) => row.username.startsWith('Mem')],
      [{ q: 'ber1' }, (row) => row.username.includes('ber1')],
      [{ word: 'WORD6' }, (row) => row.blocked_words.includes('word6')],
      [{ word: 'A\\S+' }, () => true],
      [{ severity: 'mild' }, (row) => row.severity === 'mild'],
      [{ action: 'kick' }, (row) => row.action_taken === 'kick'],
      [{ channel: '101' }, (row) => row.channel_id === '101'],
      [{ status: 'pardoned' }, (row) => row.pardoned_at],
      [{ hour: 3 }, (row) => new Date(row.timestamp).getUTCHours() === 3],
      [{ since }, (row) => new Date(row.timestamp) >= since],
    ];
    for (const [at, [one, passesOne]] of parts.slice(0, 6).entries()) {
      for (const [other, passesOther] of parts.slice(at)) {
        if (one !== other && Object.keys(other)[0] in one) continue;
        const filter = { ...one, ...other };
        const ids = all.filter((row) => passesOne(row) && passesOther(row)).map(({ id }) => id);
        const { total, logs } = await t.core.logs.seenBy(ADMIN).list(t.guild, filter);
        expect([filter, total, logs.map(({ id }) => id)]).toEqual([filter, ids.length, ids.slice(0, 25)]);
      }
    }
    const filter = { q: 'ber', word: 'A\\S+' };
    expect(await exported(filter)).toEqual(all);
  });

  test.each(['America/Los_Angeles', 'Asia/Kathmandu', 'Pacific/Kiritimati', 'UTC'])(
    'top words agree with the totals and the log in %s',
    async (timeZone) => {
      const now = t.clock.now;
      for (const range of ['24h', '7d', '30d', '1y']) {
        const guild = newId();
        t.clock.now = now;
        const since = new Date(
          (await t.core.logs.seenBy(ADMIN).stats(guild, { range, timeZone })).series[0].hour,
        );
        for (const minutes of [-1, 0, 600]) {
          t.clock.now = addMinutes(since, minutes);
          const { id } = await t.offend(guild);
          await t.core.moderation.pardon(guild, id, ADMIN);
        }
        t.clock.now = now;
        const top = [{ word: 'zorblat', count: 2 }];
        expect((await t.core.logs.seenBy(ADMIN).stats(guild, { range, timeZone })).stats).toMatchObject({
          ...{ violations_in_range: 2, pardons: 2 },
          ...{ top_words: top, top_pardoned_words: top },
        });
        expect((await t.core.logs.seenBy(ADMIN).list(guild, { word: 'zorblat', since })).total).toBe(2);
      }
    },
  );
});
