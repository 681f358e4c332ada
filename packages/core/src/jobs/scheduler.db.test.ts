import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { createTestCore, newId, TEST_DATABASES } from '../testing';
import { HOUR, MINUTE } from './job';
import { createScheduler } from './scheduler';

for (const { kind, installed } of TEST_DATABASES) {
  describe.skipIf(!installed)(`the scheduler on ${kind}`, () => {
    let test: Awaited<ReturnType<typeof createTestCore>>;
    beforeAll(async () => {
      test = await createTestCore(kind);
    });
    afterAll(() => test.close());

    const hourly = (run = async () => {}) => ({ name: newId(), everyMs: HOUR, run: vi.fn(run) });
    const inProcess = (jobs: unknown[], report = vi.fn()) =>
      createScheduler({ sql: test.sql, logger: test.core.logger, now: test.core.now }, report, jobs);
    const advance = (ms: number) => {
      test.clock.now = new Date(+test.clock.now + ms);
    };

    it('runs a job once a period, however many processes look', async () => {
      const job = hourly();
      const processes = Array.from({ length: 8 }, () => inProcess([job]));
      const runs = [];
      for (const wait of [0, 59 * MINUTE, MINUTE, 100 * HOUR]) {
        advance(wait);
        await Promise.all(processes.map((one) => one.runDue()));
        runs.push(job.run.mock.calls.length);
      }
      expect(runs).toEqual([1, 1, 2, 3]);
    });

    it('keeps the turn of a long job for as long as it makes progress', async () => {
      const kept = [];
      const job = hourly(async ({ mayContinue }) => {
        for (let step = 0; step < 3; step++) {
          advance(40 * MINUTE);
          await inProcess([rival]).runDue();
          kept.push(await mayContinue());
        }
        advance(2 * HOUR);
        await inProcess([rival]).runDue();
        kept.push(await mayContinue());
      });
      const rival = { ...hourly(), name: job.name };
      await inProcess([job]).runDue();
      expect(kept).toEqual([true, true, true, false]);
      expect(rival.run).toHaveBeenCalledOnce();
    });

    it('leaves an interrupted job due for the next process', async () => {
      let mayGoOn: boolean;
      const job = hourly(async ({ mayContinue }) => {
        void first.stop();
        mayGoOn = await mayContinue();
      });
      const first = inProcess([job]);
      await first.runDue();
      const rest = { ...hourly(), name: job.name };
      await inProcess([rest]).runDue();
      expect(mayGoOn).toBe(false);
      expect(rest.run).toHaveBeenCalledOnce();
    });

    it('reports a job that fails, and runs the others', async () => {
      const [broken, next, report] = [hourly(() => Promise.reject(new Error('broken'))), hourly(), vi.fn()];
      await inProcess([broken, next], report).runDue();
      expect(report).toHaveBeenCalledExactlyOnceWith(`job ${broken.name}`, new Error('broken'));
      expect(next.run).toHaveBeenCalledOnce();
    });

    it('is not held up by a turn that a wrong clock booked', async () => {
      const job = hourly();
      for (const jump of [1_000 * HOUR, -1_000 * HOUR]) {
        advance(jump);
        await inProcess([job]).runDue();
      }
      expect(job.run).toHaveBeenCalledTimes(2);
    });
  });
}
