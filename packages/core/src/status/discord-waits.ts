import type { Context } from '../context';
import { type DiscordWait, describeWait } from '../shared';

const REPEAT_MS = 2_000;

/** With `guildId`, it holds up that guild alone. `route` is for the log. */
export type NotedWait = DiscordWait & { guildId?: string; route?: string };

/** Knows of the long waits for Discord in any process, and tells the log and the others of this one's. */
export function createDiscordWaits({ bus, logger, now }: Context) {
  const own = new Map<string, NotedWait>();
  /** A process that has ended waits no more, so each must go on telling of its own. */
  const others = new Map<string, NotedWait & { heardAt: number }>();
  const keyOf = ({ cause, guildId, route }: NotedWait) => `${cause} ${guildId} ${route}`;
  const isRunning = ({ until }: DiscordWait) => new Date(until) > now();

  bus.on('discord_wait', ({ wait }, { local }) => {
    if (!local) others.set(keyOf(wait), { ...wait, heardAt: performance.now() });
  });

  const timer = setInterval(() => {
    for (const [key, wait] of own) {
      if (isRunning(wait)) void bus.publish({ type: 'discord_wait', wait });
      else own.delete(key);
    }
    for (const [key, { heardAt }] of others)
      if (performance.now() - heardAt > 3 * REPEAT_MS) others.delete(key);
  }, REPEAT_MS).unref();

  return {
    note(wait: NotedWait): void {
      own.set(keyOf(wait), wait);
      logger.warn(wait, describeWait(wait));
      void bus.publish({ type: 'discord_wait', wait, isNew: true });
    },

    here: (): DiscordWait[] => [...own.values()].filter(isRunning),

    /** Those that hold up every guild, or this one: the longest of each cause. */
    current(guildId?: string): DiscordWait[] {
      const running = [...own.values(), ...others.values()]
        .filter((wait) => isRunning(wait) && (!wait.guildId || wait.guildId === guildId))
        .sort((a, b) => a.until.localeCompare(b.until));
      return [...new Map(running.map(({ cause, until }) => [cause, { cause, until }])).values()];
    },

    close: () => clearInterval(timer),
  };
}

export type DiscordWaits = ReturnType<typeof createDiscordWaits>;
