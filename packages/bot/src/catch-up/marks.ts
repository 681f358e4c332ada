import type { Bot } from '../context';

const SAVE_EVERY_MS = 5_000;

interface Progress {
  /** The newest message heard of. */
  newest: bigint;
  /** As it was at the last save. Events of different channels can arrive out of order, but not by that long. */
  settled: bigint;
  saved: bigint;
  /** Messages that the mark must stay behind. */
  held: Set<{ id: bigint }>;
}

/** For each guild, the id up to which every message has been judged. All are stored together every few seconds. */
export function createMarks({ core, client, tasks }: Bot) {
  const guilds = new Map<string, Progress>();

  function markOf(upTo: bigint, held: Progress['held']): bigint {
    let mark = upTo;
    for (const { id } of held) if (id <= mark) mark = id - 1n;
    return mark;
  }

  function threadParents(guildId: string): string[] {
    const open = client.guilds.cache
      .get(guildId)
      ?.channels.cache.filter((one) => one.isThread() && !one.archived);
    return [...new Set(open?.map(({ parentId }) => parentId ?? ''))];
  }

  /** Never rejects: an old mark only means more to read. */
  async function save(upTo: 'settled' | 'newest'): Promise<void> {
    const moved = [...guilds].flatMap(([guildId, progress]) => {
      const mark = markOf(progress[upTo], progress.held);
      progress.settled = progress.newest;
      return mark > progress.saved ? [{ guildId, progress, mark }] : [];
    });
    if (!moved.length) return;
    try {
      await core.catchUp.saveMarks(
        moved.map(({ guildId, mark }) => ({
          guildId,
          messageId: String(mark),
          threadParents: threadParents(guildId),
        })),
      );
      for (const { progress, mark } of moved) progress.saved = mark;
    } catch (err) {
      core.logger.debug({ err }, 'The marks will be stored later');
    }
  }

  function progressOf(guildId: string): Progress {
    const progress = guilds.get(guildId) ?? { newest: 0n, settled: 0n, saved: 0n, held: new Set() };
    guilds.set(guildId, progress);
    return progress;
  }

  async function saveOften(): Promise<void> {
    for (await tasks.pause(SAVE_EVERY_MS); !tasks.isStopping(); await tasks.pause(SAVE_EVERY_MS))
      await save('settled');
  }
  tasks.run('marks', undefined, saveOften());

  /** Keeps the mark behind this id until the function that it gives is called. */
  function hold(guildId: string, id: string | bigint): () => void {
    const { held } = progressOf(guildId);
    const message = { id: BigInt(id) };
    held.add(message);
    // What was abandoned is not done.
    return () => void (tasks.isAbandoned() || held.delete(message));
  }

  return {
    hold,

    /** The mark may move up to this id, as far as nothing holds it. */
    advance(guildId: string, id: bigint): void {
      const progress = progressOf(guildId);
      if (id > progress.newest) progress.newest = id;
    },

    /** Zero or less until the guild's stored mark has been read and caught up with. */
    of(guildId: string): bigint {
      const { newest, held } = progressOf(guildId);
      return markOf(newest, held);
    },

    /** The stored mark, which need not be stored again. */
    loaded(guildId: string, mark: bigint): void {
      const progress = progressOf(guildId);
      if (mark > progress.saved) progress.saved = mark;
    },

    forget: (guildId: string) => void guilds.delete(guildId),

    /** At a stop. */
    saveAll: () => save('newest'),
  };
}

export type Marks = ReturnType<typeof createMarks>;
