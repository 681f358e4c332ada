import { Writable } from 'node:stream';
import { DAY, MINUTE } from '../../jobs/job';
import { RETENTION, within } from '../../shared';
import { isCorruption } from '../../storage/corruption';
import type { Database } from '../../storage/database';
import { isOutage } from '../../storage/outage';
import type { Logger } from '../../support/logger';
import { writeBackup } from '../write';
import type { BackupFolder } from './folder';
import { clearErasureMark, readErasureMark } from './pending-erasure';

/** Erasures within this long of each other share a backup. */
const CHECK_MS = 10_000;
const RETRY_MS = 10 * MINUTE;
/** A backup holds the database's one connection, so the next waits this many times as long as it took. */
const PAUSE_FACTOR = 10;
const STOP_MS = 10_000;

interface Dependencies {
  logger: Logger;
  now(): Date;
  reportError(source: string, error: unknown): void;
  jobs: { applyRetention(): Promise<void> };
}

/**
 * Backs the embedded database up daily and after erasures. It is no scheduler job, because the files, and not a
 * row that a restore would bring back, must say when one is due.
 */
export function scheduleBackups(
  database: Database,
  folder: BackupFolder,
  { logger, now, reportError, jobs }: Dependencies,
) {
  const { sql } = database;
  const abort = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<void> | undefined;
  let pause = { from: 0, until: 0 };

  async function save(reason: 'daily' | 'erasure'): Promise<string> {
    // After downtime, rows that expired meanwhile would otherwise outlive their period by a week.
    await jobs.applyRetention();
    const started = now();
    const path = await folder.save(database, reason, started, abort.signal);
    const ms = +now() - +started;
    pause = { from: +started, until: +now() + ms * PAUSE_FACTOR };
    logger.info({ path, ms }, 'Backed up the database');
    return path;
  }

  /** On a full disk the older backups go first, unless the database is damaged and they are all there is. */
  async function saveAfterPurging(err: unknown): Promise<string> {
    abort.signal.throwIfAborted();
    const nowhere = new Writable({ signal: abort.signal, write: (_chunk, _encoding, done) => done() });
    await writeBackup(database, nowhere, { sandbox: false });
    logger.warn({ err }, 'No backup could be written after an erasure, so the older ones are deleted first');
    await folder.purge();
    return save('erasure');
  }

  async function backUpAfterErasure(): Promise<void> {
    const mark = await readErasureMark(sql);
    if (!mark) return;
    await folder.purge(await save('erasure').catch(saveAfterPurging));
    await clearErasureMark(sql, mark);
  }

  async function backUpDaily(): Promise<void> {
    // A backup far in the future was dated by a clock that has since been put right.
    if ((await folder.list()).some(({ time }) => Math.abs(+now() - +time) < DAY)) return;
    await save('daily');
    await folder.deleteSetAsideBefore(new Date(+now() - RETENTION.setAsideDays * DAY));
  }

  function run(work: () => Promise<void>): Promise<void> {
    running ??= work()
      .catch((err) => {
        if (abort.signal.aborted) return;
        // A lost file is an outage to `isOutage`, but no retry mends it.
        if (isOutage(err) && !isCorruption(err))
          return logger.debug({ err }, 'A backup waits for the database');
        pause = { from: +now(), until: +now() + RETRY_MS };
        reportError('automatic backup', err);
      })
      .finally(() => {
        running = undefined;
      });
    return running;
  }

  /** Takes a backup if one is due. Never rejects. */
  async function runDue(): Promise<void> {
    if (+now() >= pause.from && +now() < pause.until) return;
    await run(() => backUpAfterErasure().then(backUpDaily));
  }

  return {
    runDue,

    start(): void {
      timer ??= setInterval(runDue, CHECK_MS).unref();
      void runDue();
    },

    /** Backs up after a last erasure, since there may be no next start. A backup that takes too long is abandoned. */
    async stop(): Promise<void> {
      clearInterval(timer);
      const last = Promise.resolve(running).then(() => run(backUpAfterErasure));
      await within(STOP_MS, last, undefined);
      abort.abort();
      await last;
    },
  };
}
