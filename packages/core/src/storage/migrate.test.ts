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

    it('refuses a newer schema', async () => {
      await migrate(database.sql, { steps: [first, second] });
      const refusal = await migrate(database.sql, { steps: [first] }).catch((error) => error);
      expect(refusal).toBeInstanceOf(SetupError);
      expect(refusal.message).toContain('newer Bleep (schema 2, this one knows 1)');
    });
  });
}
