import { addHours, addMinutes } from 'date-fns';
import { expect, test } from 'vitest';
import { ADMIN, IDS } from '../testing';
import { describeOnEachDatabase } from '../testing/suite';
import { bucketStarts } from './time';

const localHour = (timeZone, time) =>
  Number(new Date(time).toLocaleString('en-GB', { timeZone, hour: 'numeric', hourCycle: 'h23' }));

test.each(['America/New_York', 'Australia/Lord_Howe', 'Asia/Kathmandu'])(
  'a year of days in %s',
  (timeZone) => {
    const starts = bucketStarts('1y', timeZone, new Date('2026-03-10T12:00:00Z'));
    expect(new Set(starts.map((start) => start.toLocaleDateString('en-GB', { timeZone }))).size).toBe(365);
    expect(new Set(starts.map((start) => start.toLocaleTimeString('en-GB', { timeZone })))).toEqual(
      new Set(['00:00:00']),
    );
  },
);

describeOnEachDatabase('reports', (t) => {
  async function exported(format, filter) {
    let text = '';
    for await (const chunk of (await t.core.logs.seenBy(ADMIN).export(t.guild, format, filter)).body)
      text += chunk;
    return text;
  }

  /** A row every 97 seconds, across New York's change of clocks, in pairs that share a microsecond. */
  async function fill(rows) {
    await t.sql`insert into guilds (id) values (${t.guild})`;
    await t.sql`
      insert into violations (guild_id, key, user_id, username, channel_id, channel_name, words, severity, context, action, created_at)
      select ${t.guild}, n, ${IDS.member}, 'member', 100 + n % 3, 'c' || n % 3, '{zorblat}', 'strong', 'message',
        (array['delete', 'kick'])[1 + n % 2], '2026-03-07T00:00:00.000123Z'::timestamptz + (n / 2) * interval '97 seconds'
      from generate_series(1, ${rows}::int) n`;
    return JSON.parse(await exported('json'));
  }

  test('hours and today are the viewer’s, and quiet hours are zero', async () => {
    const now = t.clock.now;
    for (const minutes of [-60 * 30, -60 * 17 - 40, -60 * 17 - 20, -10, 0]) {
      t.clock.now = addMinutes(now, minutes);
      await t.offend(t.guild, {
        words: minutes < -10 ? ['old'] : ['old', 'new'],
        detectionMs: minutes ? 1 : 5,
      });
    }
    const { stats, series } = await t.core.logs.seenBy(ADMIN).stats(t.guild, { timeZone: 'Asia/Kolkata' });
    expect(stats).toMatchObject({
      total_violations: 5,
      violations_in_range: 4,
      violations_today: 3,
      active_users: 1,
      avg_response_time: 2,
      top_words: [
        { word: 'old', count: 4 },
        { word: 'new', count: 2 },
      ],
    });
    expect(series).toHaveLength(24);
    expect(series.filter(({ count }) => count)).toEqual([
      { hour: '2026-03-09T17:30:00.000Z', count: 1 },
      { hour: '2026-03-09T18:30:00.000Z', count: 1 },
      { hour: '2026-03-10T11:30:00.000Z', count: 2 },
    ]);
    t.clock.now = addHours(now, 48);
    expect((await t.core.logs.seenBy(ADMIN).stats(t.guild, { range: '7d' })).stats.violations_in_range).toBe(
      5,
    );
  });

  test('pages, filters and exports agree with a plain reading of every row', async () => {
    const all = await fill(4_501);
    expect(new Set(all.map(({ id }) => id)).size).toBe(4_501);
    const filters = [
      [{}, () => true],
      [{ channel: '101', action: 'kick' }, (row) => row.channel_id === '101' && row.action_taken === 'kick'],
      ...[
        [2, 'America/New_York'],
        [3, 'America/New_York'],
        [5, 'Asia/Kathmandu'],
      ].map(([hour, timeZone]) => [{ hour, timeZone }, (row) => localHour(timeZone, row.timestamp) === hour]),
    ];
    for (const [filter, passes] of filters) {
      const ids = all.filter(passes).map(({ id }) => id);
      expect(JSON.parse(await exported('json', filter)).map(({ id }) => id)).toEqual(ids);
      const pages = Math.ceil(ids.length / 25);
      for (const page of [1, 2, pages - 1, pages, pages + 1]) {
        const found = await t.core.logs.seenBy(ADMIN).list(t.guild, { ...filter, page });
        expect(found).toMatchObject({ total: ids.length, pages });
        expect(found.logs.map(({ id }) => id)).toEqual(ids.slice((page - 1) * 25, page * 25));
      }
    }
    expect(await t.core.logs.seenBy(ADMIN).facets(t.guild)).toEqual({
      channels: [0, 1, 2].map((n) => ({ id: `10${n}`, name: `c${n}` })),
      actions: ['delete', 'kick'],
      total: 4_501,
    });
  });

  test('a CSV cell is never a formula, and ids and accents survive', async () => {
    await t.offend(t.guild, { user: { id: IDS.member, name: '=1+1,"é"', avatar: null }, words: ['@a', 'b'] });
    expect(await exported('csv')).toBe(
      '\ufeffTimestamp,Username,User ID,Channel,Blocked Words,Action Taken\r\n' +
        `2026-03-10T12:00:00.000Z,"'=1+1,""é""",'${IDS.member},general,"'@a; b",delete\r\n`,
    );
    expect(await exported('detailed-csv')).toContain(`,delete,'${IDS.general},1,strong,message,\r\n`);
  });

  test('an empty log is valid JSON, and a bad filter is named', async () => {
    expect(JSON.parse(await exported('json', { hour: 3 }))).toEqual([]);
    await expect(t.core.logs.seenBy(ADMIN).list(t.guild, { hour: 24 })).rejects.toThrow('hour: must be');
    await expect(t.core.logs.seenBy(ADMIN).list(t.guild, { limit: 1001 })).rejects.toThrow('limit: must be');
    await expect(t.core.logs.seenBy(ADMIN).stats(t.guild, { timeZone: 'Mars/Olympus' })).rejects.toThrow(
      'not a time zone',
    );
  });
});
