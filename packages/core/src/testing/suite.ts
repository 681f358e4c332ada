import { afterAll, beforeAll, beforeEach, describe } from 'vitest';
import { createTestCore } from './core';
import { TEST_DATABASES } from './database';
import { newId } from './fake-discord';

export type Fixture = Awaited<ReturnType<typeof createTestCore>> & { guild: string };

/** Runs a suite on each kind of database. Every test gets a new guild and the same starting time. */
export function describeOnEachDatabase(name: string, suite: (fixture: Fixture) => void): void {
  for (const { kind, installed } of TEST_DATABASES) {
    describe.skipIf(!installed)(`${name} (${kind})`, () => {
      const fixture = {} as Fixture;
      let start: Date;
      beforeAll(async () => {
        Object.assign(fixture, await createTestCore(kind));
        start = fixture.clock.now;
      });
      beforeEach(() => {
        fixture.guild = newId();
        fixture.clock.now = start;
      });
      afterAll(() => fixture.close?.());
      suite(fixture);
    });
  }
}
