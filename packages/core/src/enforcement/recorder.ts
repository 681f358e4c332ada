// Gets a violation onto a disk before its text is removed: into the database or, if that is late, the spool.
import type { Context } from '../context';
import { within } from '../shared';
import type { WriteMonitor } from '../status/write-monitor';
import type { BatchWriters } from '../storage/batch-writers';
import { insertViolations } from './insert';
import { openAbandonedSpools, openOwnSpool, type Spool } from './spool';
import type { NewViolation, StoredViolation } from './violation';

const COMMIT_WAIT_MS = 150;

/** Without a folder there is no spool, and each text waits for its commit. */
export async function openRecorder(
  context: Context,
  monitor: WriteMonitor,
  writers: BatchWriters,
  spoolFolder: string | undefined,
) {
  const { logger, bus } = context;
  const spool = spoolFolder === undefined ? undefined : await openOwnSpool(spoolFolder, logger);
  let refused = 0;
  let isRecovering = false;

  /** Each group is stored in one transaction. */
  const writer = writers.create(async (groups: NewViolation[][]) => {
    const stored = await context.sql.begin((tx) => insertViolations(context, tx, groups.flat()));
    return groups.map((group) => stored.splice(0, group.length));
  });
  const store = async (violation: NewViolation) => (await writer.write([violation]))?.[0];

  /** Their steps name a runner that has ended, so a bot's sweep adopts them. */
  async function storeLeftIn(from: Spool): Promise<void> {
    const left = from.violations();
    if (!left.length) return;
    logger.info({ violations: left.length }, 'Storing the violations that were left in the spool');
    await Promise.all(left.map((one) => store(one).then(() => from.remove(one))));
    for (const guildId of new Set(left.map(({ guild_id }) => guild_id)))
      await bus.publish({ type: 'guild_changed', guildId });
  }

  // Before anything new, so that strikes are counted in the order in which they were earned.
  if (spool) storeLeftIn(spool).catch((err) => logger.debug({ err }, 'They stay in the spool'));

  return {
    /**
     * Resolves once the violation is on a disk. `storing` then waits for as long as the database is away. Undefined
     * when the database takes no writes and the spool has no room: the text must stay.
     */
    async record(
      violation: NewViolation,
    ): Promise<{ storing: Promise<StoredViolation | undefined> } | undefined> {
      const committing = monitor.isFailingHere() ? undefined : store(violation);
      if (committing && (await within(COMMIT_WAIT_MS, committing, 'late')) !== 'late')
        return { storing: committing };
      if (await spool?.add(violation)) {
        const storing = (committing ?? store(violation)).then((stored) => {
          spool?.remove(violation);
          return stored;
        });
        return { storing };
      }
      if (committing) return { storing: Promise.resolve(await committing) };
      refused++;
      return undefined;
    },

    /** For a member's backlog, which earns one punishment. It waits for the commit. */
    recordTogether: async (violations: NewViolation[]) => (await writer.write(violations)) ?? [],

    /** Its text has been dealt with, which a process that finds it in the spool need not do again. */
    onRemedied: (violation: NewViolation) => void spool?.update(violation),

    /** Stores what processes that have ended left in their spools, and deletes those. */
    async recover(): Promise<void> {
      if (isRecovering || spoolFolder === undefined) return;
      isRecovering = true;
      try {
        for await (const abandoned of openAbandonedSpools(spoolFolder, spool)) {
          await storeLeftIn(abandoned).then(abandoned.delete, abandoned.close);
        }
      } finally {
        isRecovering = false;
      }
    },

    stats: () => ({ waiting: writer.waiting(), spooled: spool?.size() ?? 0, refused }),

    /** After the writers. */
    async close(): Promise<void> {
      const violations = spool?.size();
      if (violations)
        logger.warn({ violations }, 'Violations stay in the spool, and are stored at the next start');
      await spool?.close();
    },
  };
}

export type Recorder = Awaited<ReturnType<typeof openRecorder>>;
