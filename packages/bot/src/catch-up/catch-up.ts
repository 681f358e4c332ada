import { type CatchUpReport, isOutage, isRefusal } from '@bleep/core';
import type { GatewayGuildCreateDispatchData } from 'discord.js';
import type { Bot } from '../context';
import type { Pipeline } from '../events/pipeline';
import { createBatches } from '../support/batches';
import { idAt, latest, newestIn } from './history';
import type { Marks } from './marks';
import { type Gap, readGap } from './read-gap';

const OUTAGE_RETRY_MS = 2_000;
const FAULT_RETRY_MS = 60_000;
/** So many guilds are read at a time. */
const READERS = 4n;

interface OpenGap extends Gap {
  guildId: string;
  /** Once it has been read. */
  report?: CatchUpReport;
  /** Lets the guild's mark move on. */
  release(): void;
}

/** Notes each time in which a guild's chat was not judged, and has it read as soon as that is possible. */
export function createCatchUp(bot: Bot, pipeline: Pipeline, marks: Marks) {
  const { core, client, tasks } = bot;
  /** By guild: the gap whose reading has not begun. */
  const unread = new Map<string, OpenGap>();

  /** Handles up to `size` gaps at a time. Those that fail go to the back of the queue after a while. */
  function retrying(size: number, handle: (gaps: OpenGap[]) => Promise<void>) {
    const batches = createBatches<OpenGap>(tasks, 'catch-up', async (queue, key) => {
      const gaps = queue.splice(0, size);
      if (tasks.isStopping()) return;
      await handle(gaps).catch((err) => {
        const isTransient = isOutage(err) || isRefusal(err);
        core.logger[isTransient ? 'debug' : 'warn']({ err }, 'The catch-up will be tried again');
        const requeue = () => {
          for (const gap of gaps) batches.add(key, gap);
        };
        tasks.run(
          'catch-up',
          undefined,
          tasks.pause(isTransient ? OUTAGE_RETRY_MS : FAULT_RETRY_MS).then(requeue),
        );
      });
    });
    return batches;
  }

  async function read(gap: OpenGap): Promise<void> {
    const { guildId } = gap;
    if (unread.get(guildId) === gap) unread.delete(guildId);
    const guild = client.guilds.cache.get(guildId);
    gap.mark = latest(gap.mark, idAt(guild?.joinedTimestamp ?? Date.now()));
    const end = latest(gap.mark, ...gap.newest.values());
    const hasNews = end > gap.mark || gap.threadParents.length > 0;
    if (guild && hasNews && (await core.rules.requireConfig(guildId)).settings.enabled) {
      gap.report ??= await readGap(bot, pipeline, guild, await core.rules.require(guildId), gap);
      const { report } = gap;
      if (!report) return;
      if (report.messages || report.violations || report.missed.length) {
        await core.catchUp.saveReport(guildId, report);
        core.logger.info({ guildId, ...report, missed: report.missed.length }, 'Caught up');
      }
    }
    marks.advance(guildId, end);
    gap.release();
  }

  const reading = retrying(1, async ([gap]) => gap && read(gap));

  const placing = retrying(1_000, async (gaps) => {
    const guildIds = gaps.map(({ guildId }) => guildId);
    const { marks: stored, installedAt } = await core.catchUp.marks(guildIds);
    await pipeline.sightings.load(guildIds);
    for (const gap of gaps) {
      const { messageId = 0, threadParents = [] } = stored.get(gap.guildId) ?? {};
      marks.loaded(gap.guildId, BigInt(messageId));
      gap.mark = latest(gap.mark, BigInt(messageId) || idAt(installedAt.getTime()));
      gap.threadParents = threadParents;
      reading.add(String((BigInt(gap.guildId) >> 22n) % READERS), gap);
    }
  });

  function open(guildId: string, newest: [channelId: string, id: bigint][]): void {
    const waiting = unread.get(guildId);
    if (waiting) {
      for (const [channelId, id] of newest) waiting.newest.set(channelId, id);
      return;
    }
    const mark = marks.of(guildId);
    const gap = {
      guildId,
      mark,
      newest: new Map(newest),
      threadParents: [],
      release: marks.hold(guildId, mark + 1n),
    };
    unread.set(guildId, gap);
    // discord.js applies an event to its cache just after it shows it to us.
    queueMicrotask(() => placing.add('all', gap));
  }

  return {
    /** Discord describes a guild after a start, a session that could not be resumed, and an outage of its own. */
    guildDescribed: ({ id, channels, threads }: GatewayGuildCreateDispatchData) =>
      open(
        id,
        [...channels, ...threads].map((channel) => [channel.id, newestIn(channel)]),
      ),

    /** A message could not be judged, since its guild's rules were unknown, or could not be recorded. */
    unjudged: (guildId: string, channelId: string, messageId: string) =>
      open(guildId, [[channelId, BigInt(messageId)]]),
  };
}

export type CatchUp = ReturnType<typeof createCatchUp>;
