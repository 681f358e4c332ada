import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { SetupError } from '../support/setup-error';
import { openTestDatabase, TEST_DATABASES } from '../testing/database';
import { migrate, readSchemaVersion, SCHEMA_VERSION } from './migrate';
import { migrations } from './migrations/index';

const first = { version: 1, name: 'first', sql: 'create table marks (n int); insert into marks values (1);' };
const second = { version: 2, name: 'second', sql: 'insert into marks values (2);' };

it('numbers the migrations from 1 without a gap', () => {
  expect(migrations.map((step) => step.version)).toEqual(migrations.map((_, index) => index + 1));
});

for (const { kind, installed } of TEST_DATABASES) {
  describe.skipIf(!installed)(`migrations on ${kind}`, () => {
    let database: Awaited<ReturnType<typeof openTestDatabase>>;
    const marks = async () => (await database.sql`select n from marks order by n`).map((row) => row.n);

    beforeAll(async () => {
      database = await openTestDatabase(kind);
    });
    afterAll(() => database.close());
    beforeEach(async () => {
      await database.sql`drop schema public cascade; create schema public`.simple();
    });

    it('builds the whole schema in an empty database', async () => {
      expect(await readSchemaVersion(database.sql)).toBe(0);
      await migrate(database.sql);
      expect(await readSchemaVersion(database.sql)).toBe(SCHEMA_VERSION);
    });

    it('applies only what is missing', async () => {
      await migrate(database.sql, { steps: [first] });
      await migrate(database.sql, { steps: [first, second] });
      await migrate(database.sql, { steps: [first, second] });
      expect(await marks()).toEqual([1, 2]);
    });

    it('applies each step once when several start together', async () => {
      await Promise.all(Array.from({ length: 6 }, () => migrate(database.sql, { steps: [first, second] })));
      expect(await marks()).toEqual([1, 2]);
    });

    it('keeps nothing of an upgrade whose last step fails', async () => {
      await migrate(database.sql, { steps: [first] });
      const broken = { version: 3, name: 'broken', sql: 'select 1 / 0' };
      await expect(migrate(database.sql, { steps: [first, second, broken] })).rejects.toThrow(
        'division by zero',
      );
      expect(await marks()).toEqual([1]);
      expect(await readSchemaVersion(database.sql)).toBe(1);
    });

    it('waits for the bots of an older release to stop', async () => {
      const { sql } = database;
      await migrate(sql, { steps: migrations.slice(0, 9) });
      await sql`insert into shards (id, total, seen_at) values (0, 1, now())`;
      await expect(migrate(sql, { isShared: true })).rejects.toThrow('stop all its processes first');
      await sql`update shards set seen_at = now() - interval '1 minute'`;
      await migrate(sql, { isShared: true });
      expect(await readSchemaVersion(sql)).toBe(SCHEMA_VERSION);
    });

    it('converts what the first schemas left unsaid', async () => {
      const { sql } = database;
      await migrate(sql, { steps: migrations.slice(0, 5) });
      await sql`
        insert into guilds (id) values ('1');
        insert into violations (guild_id, key, user_id, username, channel_name, words, severity, context, created_at,
          strike_count, action, pardoned_at)
        values ('1', 'a', '2', '', '', '{}', 'mild', 'message', now(), 3, 'pending', now()),
          ('1', 'b', '2', '', '', '{}', 'mild', 'message', now(), 0, 'delete', null)`.simple();
      await migrate(sql);
      expect([
        ...(await sql`select action, strikes_added, pardoned_strikes from violations order by key`.values()),
      ]).toEqual([
        ['unknown', 1, 1],
        ['delete', 0, null],
      ]);
      expect(await sql`select from steps`).toHaveLength(0);
    });

    it('refuses a newer schema', async () => {
      await migrate(database.sql, { steps: [first, second] });
      const refusal = await migrate(database.sql, { steps: [first] }).catch((error) => error);
      expect(refusal).toBeInstanceOf(SetupError);
      expect(refusal.message).toContain('newer Bleep (schema 2, this one knows 1)');
    });
  });
}
