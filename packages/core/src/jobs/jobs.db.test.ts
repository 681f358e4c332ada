import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { Refusal } from '../shared';
import { ADMIN, connectShard, createTestCore, IDS, newId, TEST_DATABASES } from '../testing';
import { DAY, HOUR } from './job';
import { splitCsv } from './scheduled-exports';

/** A Tuesday. */
const START = new Date('2026-03-10T12:00:00Z');

it('splits a long CSV into files that each have the heading', async () => {
  const parts = [];
  for await (const part of splitCsv(['h\n', 'é1\n', 'é2\n', 'é3\n'], 10)) parts.push(String(part));
  expect(parts).toEqual(['h\né1\né2\n', 'h\né3\n']);
});

for (const { kind, installed } of TEST_DATABASES) {
  describe.skipIf(!installed)(`jobs on ${kind}`, () => {
    let test: Awaited<ReturnType<typeof createTestCore>>;
    let guild: string;

    beforeAll(async () => {
      test = await createTestCore(kind);
    });
    afterAll(() => test.close());
    beforeEach(async () => {
      await test.sql`truncate guilds, config_backups, job_runs cascade`;
      test.clock.now = START;
      test.discord.posted.length = 0;
      guild = newId();
      await test.core.guilds.joined([{ id: guild, name: 'Test', memberCount: 3 }]);
    });
    afterEach(() => vi.restoreAllMocks());

    async function runAt(time: number | string) {
      test.clock.now = typeof time === 'string' ? new Date(time) : new Date(+START + time);
      await test.core.jobs.runDue();
    }
    const rows = async (table: string) =>
      (await test.sql`select count(*)::int as n from ${test.sql(table)}`)[0].n;
    const configure = (settings: object) => test.core.config.updateSettings(guild, settings, ADMIN);

    async function fillEveryTable() {
      await test.offend(guild);
      await test.core.config.addWords(guild, 'blocked', ['zorblat'], ADMIN);
      await test.core.transfer.backUp(guild);
      await test.core.saveFeedback({ guildId: guild, user: ADMIN, body: 'Thanks' });
      await connectShard(test.core);
      test.core.reportError('test', new Error('A fault'), guild);
      await expect.poll(() => rows('error_logs')).toBe(1);
    }

    describe('retention', () => {
      it.each([
        ['error_logs', 7],
        ['config_backups', 30],
        ['violations', 90],
        ['config_history', 90],
        ['feedback', 365],
        ['stats_quarters', 365],
      ])('keeps %s for %i days', async (table, days) => {
        await fillEveryTable();
        await runAt(days * DAY - HOUR);
        expect(await rows(table)).toBe(1);
        await runAt(days * DAY + HOUR);
        expect(await rows(table)).toBe(0);
      });

      it('leaves anonymous analytics, the words and a strike that never expires when the log goes', async () => {
        await fillEveryTable();
        await runAt(91 * DAY);
        const words = await test.sql`select distinct word, violations from stats_words`;
        expect([...words]).toEqual([{ word: 'zorblat', violations: 1 }]);
        for (const table of ['log_counts', 'log_names', 'log_words']) expect(await rows(table)).toBe(0);
        await runAt(367 * DAY);
        expect([await rows('stats_words'), await rows('uptime_days')]).toEqual([0, 0]);
        expect(await test.core.moderation.strikes(guild, IDS.member)).toBe(1);
        expect((await test.core.config.get(guild)).custom_words).toEqual(['zorblat']);
      });

      it('deletes an expired session and its tokens', async () => {
        await test.sql`insert into accounts (user_id, username, sealed_tokens, next_check_at) values ('1', 'a', '', ${START})`;
        await test.sql`insert into sessions (id, user_id, expires_at) values ('1', '1', ${new Date(+START + DAY)})`;
        await runAt(DAY - HOUR);
        expect(await rows('accounts')).toBe(1);
        await runAt(DAY + HOUR);
        expect([await rows('sessions'), await rows('accounts')]).toEqual([0, 0]);
      });

      it('forgets a member once their strikes and log entries have gone', async () => {
        await configure({ strike_expiry: 'days', strike_expiry_days: 10 });
        await test.offend(guild);
        await runAt(9 * DAY);
        expect(await rows('strikes')).toBe(1);
        await runAt(11 * DAY);
        expect([await rows('strikes'), await rows('members')]).toEqual([0, 1]);
        await runAt(91 * DAY);
        expect(await rows('members')).toBe(0);
      });

      it('works through more violations than one batch, and spares the newer', async () => {
        await test.sql`
          insert into violations (guild_id, key, user_id, username, channel_name, words, severity, context, created_at)
          select ${guild}, n::text, '1', 'a', 'b', '{x}', 'strong', 'message',
            ${START}::timestamptz + (n > 10500)::int * interval '2 days'
          from generate_series(1, 10503) n`;
        await runAt(91 * DAY);
        expect(await rows('violations')).toBe(3);
        expect([...(await test.sql`select violations from log_counts`)]).toEqual([{ violations: 3 }]);
      });
    });

    describe('removal', () => {
      const discordSays = (code: 'not_found' | 'unavailable') =>
        vi.spyOn(test.discord, 'fetchLayout').mockRejectedValue(new Refusal(code, code));

      async function tablesNaming(id: string) {
        const tables = await test.sql`select tablename from pg_tables where schemaname = 'public' order by 1`;
        const naming = [];
        for (const { tablename } of tables) {
          const found = await test.sql`select from ${test.sql(tablename)} t where t::text like ${`%${id}%`}`;
          if (found.count) naming.push(tablename);
        }
        return naming;
      }

      it("deletes a guild's data within a day, and its export after a week", async () => {
        await fillEveryTable();
        const other = newId();
        await test.offend(other);
        await test.core.guilds.removed(guild);
        discordSays('not_found');
        await runAt(11 * HOUR);
        expect(await tablesNaming(guild)).toContain('violations');

        await runAt(13 * HOUR);
        expect(await tablesNaming(guild)).toEqual(['config_backups']);
        expect(await tablesNaming(other)).toContain('violations');
        await runAt(7 * DAY - HOUR);
        const [kept, ...more] = await test.core.transfer.listBackups([guild]);
        expect(more).toEqual([]);
        expect((await test.core.transfer.openBackup(guild, kept.id)).text).toContain('zorblat');

        await runAt(7 * DAY + HOUR);
        expect(await tablesNaming(guild)).toEqual([]);
      });

      it('deletes a guild that the bot was removed from while it was offline', async () => {
        await test.core.guilds.reconcile({ id: 0, total: 1 }, []);
        discordSays('not_found');
        await runAt(13 * HOUR);
        expect(await rows('guilds')).toBe(0);
      });

      it('never deletes a guild because of an outage', async () => {
        await test.core.guilds.reconcile({ id: 0, total: 1 }, [guild]);
        discordSays('unavailable');
        await runAt(30 * DAY);
        expect(await test.core.guilds.withBot([guild])).toEqual(new Set([guild]));
      });

      it('spares a guild that invited the bot back unseen', async () => {
        await test.core.guilds.removed(guild);
        await runAt(2 * DAY);
        expect(await test.core.guilds.withBot([guild])).toEqual(new Set([guild]));
      });

      it('waits for Discord to confirm, but not past the promise', async () => {
        await test.core.guilds.removed(guild);
        discordSays('unavailable');
        await runAt(22 * HOUR);
        expect(await rows('guilds')).toBe(1);
        await runAt(23 * HOUR);
        expect(await rows('guilds')).toBe(0);
      });
    });

    describe('scheduled exports', () => {
      const schedule = (export_schedule: string) =>
        configure({ export_schedule, export_channel_id: IDS.logs });
      const offend = (word: string) => test.offend(guild, { words: [word] });
      const postedWords = () =>
        test.discord.posted.map(
          ({ data }) =>
            String(data)
              .match(/word-\w+/g)
              ?.sort() ?? [],
        );

      it.each([
        ['daily', '2026-03-11', '2026-03-10'],
        ['weekly', '2026-03-16', '2026-03-15'],
        ['monthly', '2026-04-01', '2026-03-31'],
      ])('posts a %s file once the period has ended', async (period, nextDay, lastDay) => {
        await schedule(period);
        await offend('word-a');
        await runAt(`${lastDay}T23:40Z`);
        expect(test.discord.posted).toEqual([]);
        await runAt(`${nextDay}T00:00Z`);
        await runAt(`${nextDay}T05:00Z`);
        expect(test.discord.posted).toMatchObject([
          { channelId: IDS.logs, name: `violation-logs-${lastDay}.csv` },
        ]);
        expect(postedWords()).toEqual([['word-a']]);
      });

      it('posts every row exactly once, through a refusal and days offline', async () => {
        await schedule('daily');
        await offend('word-a');
        test.clock.now = new Date('2026-03-11T00:00Z');
        await offend('word-b');
        await runAt('2026-03-11T00:05Z');
        vi.spyOn(test.discord, 'postFile').mockRejectedValueOnce(
          new Refusal('unavailable', 'Discord is away'),
        );
        await runAt('2026-03-12T00:05Z');
        await offend('word-c');
        await runAt('2026-03-15T09:00Z');
        expect(postedWords()).toEqual([['word-a'], ['word-b', 'word-c']]);
      });

      it('posts once when two processes run', async () => {
        await schedule('daily');
        const second = await createTestCore(kind, {
          database: test.database,
          discord: test.discord,
          now: test.core.now,
        });
        await Promise.all([runAt(DAY), second.core.jobs.runDue()]);
        await second.close();
        expect(test.discord.posted).toHaveLength(1);
      });

      it('posts nothing once turned off', async () => {
        await schedule('daily');
        await configure({ export_schedule: 'off' });
        await runAt(2 * DAY);
        expect(test.discord.posted).toEqual([]);
      });
    });
  });
}
