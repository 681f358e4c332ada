// Where violations wait for a database that is late. Each process has a spool of its own, in a numbered folder.
import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DirectoryLockedError, lockDirectory } from '../storage/directory-lock';
import { createFolder } from '../storage/disk';
import { openRecordFile, type Slot } from '../storage/record-file';
import type { Logger } from '../support/logger';
import type { NewViolation } from './violation';

const SPOOL_BYTES = 16 * 1024 * 1024;
/** A release that changes `NewViolation` takes the next number, and still reads this file. */
const FILE = 'violations.1';
const LOCK_WAIT_MS = 2_000;
/** How many times the room that is left one of them may take: a third of all, and four fifths. */
const SHARES = { member: 0.5, server: 4 };

/** Of two copies of a violation, the one with the higher `sequence` is the later. */
interface Copy {
  sequence: number;
  violation: NewViolation;
}

/** Undefined if a living process has it. */
async function openSpool(folder: string, bytes: number) {
  const unlock = await lockDirectory(folder, { waitMs: LOCK_WAIT_MS }).catch((error) => {
    if (!(error instanceof DirectoryLockedError)) throw error;
  });
  if (!unlock) return undefined;
  const path = join(folder, FILE);
  const file = await openRecordFile<Copy>(path, bytes).catch(async (error) => {
    await unlock();
    throw error;
  });

  const held = new Map<string, { violation: NewViolation; slot: Slot }>();
  const bytesBy = new Map<string, number>();
  const ownersOf = ({ guild_id, user_id }: NewViolation) => [guild_id, `${guild_id}/${user_id}`] as const;
  let sequence = 0;

  function countBytes(violation: NewViolation, change: number): void {
    for (const owner of ownersOf(violation)) {
      const total = (bytesBy.get(owner) ?? 0) + change;
      if (total) bytesBy.set(owner, total);
      else bytesBy.delete(owner);
    }
  }

  /** In the place of an earlier copy, if there is one. */
  function hold(violation: NewViolation, slot: Slot): Slot | undefined {
    const earlier = held.get(violation.attempt)?.slot;
    held.set(violation.attempt, { violation, slot });
    countBytes(violation, slot.bytes - (earlier?.bytes ?? 0));
    return earlier;
  }

  function remove(violation: NewViolation): void {
    const slot = held.get(violation.attempt)?.slot;
    if (!slot) return;
    held.delete(violation.attempt);
    countBytes(violation, -slot.bytes);
    file.wipe(slot);
  }

  for (const { record, slot } of file.found.splice(0).sort((a, b) => a.record.sequence - b.record.sequence)) {
    const earlier = hold(record.violation, slot);
    if (earlier) file.wipe(earlier);
    sequence = record.sequence;
  }

  const close = () => file.close().finally(unlock);

  return {
    folder,
    bytes: file.bytes,
    size: () => held.size,
    /** The oldest first. */
    violations: () =>
      [...held.values()]
        .map(({ violation }) => violation)
        .sort((a, b) => a.created_at.localeCompare(b.created_at)),
    remove,
    close,

    /** Resolves once it is synced. False if it cannot be, or its member or server has had their share. */
    async add(violation: NewViolation): Promise<boolean> {
      const [server, member] = ownersOf(violation);
      const hasShare = (owner: string, share: number) => (bytesBy.get(owner) ?? 0) < share * file.freeBytes();
      if (!hasShare(server, SHARES.server) || !hasShare(member, SHARES.member)) return false;
      const slot = file.write({ sequence: ++sequence, violation });
      if (!slot) return false;
      hold(violation, slot);
      if (await file.sync()) return true;
      remove(violation);
      return false;
    },

    /** Writes it again, if it is here and there is room. The earlier copy stays until the new one is synced. */
    async update(violation: NewViolation): Promise<void> {
      const slot = held.has(violation.attempt) && file.write({ sequence: ++sequence, violation });
      const earlier = slot && hold(violation, slot);
      if (!earlier) return;
      await file.sync();
      file.wipe(earlier);
    },

    /** While the lock is held, so that no process takes the file just before. */
    delete: () =>
      file
        .close()
        .then(() => rm(path))
        .finally(unlock),
  };
}

export type Spool = NonNullable<Awaited<ReturnType<typeof openSpool>>>;

/** The first that no living process has. Undefined if the folder cannot be written. */
export async function openOwnSpool(
  root: string,
  logger: Logger,
  bytes = SPOOL_BYTES,
): Promise<Spool | undefined> {
  try {
    for (let number = 0; ; number++) {
      const folder = join(root, String(number));
      createFolder(folder);
      const spool = await openSpool(folder, bytes);
      if (spool && spool.bytes < bytes)
        logger.warn({ bytes: spool.bytes, wanted: bytes }, 'The disk has too little room for the spool');
      if (spool) return spool;
    }
  } catch (err) {
    logger.warn({ err }, 'DATA_DIR cannot hold a spool, so nothing is removed while the database is away');
    return undefined;
  }
}

/** Those of processes that have ended. */
export async function* openAbandonedSpools(root: string, own: Spool | undefined): AsyncGenerator<Spool> {
  for (const name of own ? await readdir(root) : []) {
    const folder = join(root, name);
    const spool = folder !== own?.folder && existsSync(join(folder, FILE)) && (await openSpool(folder, 0));
    if (spool) yield spool;
  }
}
