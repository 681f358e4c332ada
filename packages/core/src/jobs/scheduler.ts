import { isOutage } from '../storage/outage';
import { guildRemoval } from './guild-removal';
import { type Job, type JobContext, MINUTE } from './job';
import { retention } from './retention';
import { scheduledExports } from './scheduled-exports';

const JOBS = [retention, guildRemoval, scheduledExports];

/** Every process looks for due jobs, and one row in the database decides which of them runs each. */
export function createScheduler(
  context: Omit<JobContext, 'mayContinue'>,
  reportError: (source: string, error: unknown) => void,
  jobs: readonly Job[] = JOBS,
) {
  const { sql, logger, now } = context;
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<void> | undefined;
  let stopping = false;

  async function runIfDue(job: Job): Promise<void> {
    const nextDue = () => new Date(+now() + job.everyMs);
    let due = nextDue();
    // A turn far ahead was booked by a clock that has since been put right.
    const claimed = await sql`
      insert into job_runs (name, due_at) values (${job.name}, ${due})
      on conflict (name) do update set due_at = excluded.due_at
      where job_runs.due_at <= ${now()} or job_runs.due_at > ${new Date(+due + job.everyMs)}`;
    if (!claimed.count) return;

    async function mayContinue(): Promise<boolean> {
      const next = stopping ? now() : nextDue();
      const kept =
        await sql`update job_runs set due_at = ${next} where name = ${job.name} and due_at = ${due}`;
      if (kept.count) due = next;
      return !stopping && kept.count > 0;
    }
    await job.run({ ...context, mayContinue });
  }

  const onFailure = (job: Job) => (err: unknown) => {
    if (isOutage(err)) logger.debug({ err, job: job.name }, 'A job waits for the database');
    else reportError(`job ${job.name}`, err);
  };

  async function runAll(): Promise<void> {
    for (const job of jobs) {
      if (stopping) return;
      await runIfDue(job).catch(onFailure(job));
    }
  }

  /** Runs the jobs whose time has come. Never rejects. */
  function runDue(): Promise<void> {
    running ??= runAll().finally(() => {
      running = undefined;
    });
    return running;
  }

  return {
    runDue,

    /** Deletes what has expired, whether or not that job is due. Never rejects. */
    async applyRetention(): Promise<void> {
      await running;
      await retention.run({ ...context, mayContinue: async () => !stopping }).catch(onFailure(retention));
    },

    start(): void {
      timer ??= setInterval(runDue, MINUTE).unref();
      void runDue();
    },

    /** Waits for the step in hand, and leaves the rest of its job due. */
    async stop(): Promise<void> {
      stopping = true;
      clearInterval(timer);
      await running;
    },
  };
}
