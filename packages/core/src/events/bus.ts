import type { DiscordWait, StoredItem, Violation } from '../shared';
import type { Logger } from '../support/logger';

export type BusEvent =
  /** Settings, words or bypasses changed. */
  | { type: 'config_changed'; guildId: string }
  | { type: 'violation_logged'; guildId: string; entry: Violation }
  /** Appealed, decided, or a later step was taken or failed. */
  | { type: 'violation_updated'; guildId: string; entry: Violation; isNewAppeal?: true }
  /** A moderator's decision has planned steps, which the guild's bot is to take now. */
  | { type: 'steps_planned'; guildId: string }
  /** A report, a retry or an erasure request was opened or decided. */
  | { type: 'review_changed'; guildId: string; item: StoredItem; isNew?: true }
  /** Something else that a dashboard shows: strikes, an erasure, the AutoMod status, a catch-up, the bot's removal. */
  | { type: 'guild_changed'; guildId: string }
  /** A channel, a role or a permission changed in Discord. */
  | { type: 'layout_changed'; guildId: string }
  /** Signed out. A web server that misses this finds out when it next reviews its sockets. */
  | { type: 'session_ended'; sessionId: string }
  /** Repeated for as long as a process cannot write to the database. */
  | { type: 'writes_failing' }
  /** Repeated for as long as a process holds back requests to Discord. */
  | { type: 'discord_wait'; wait: DiscordWait & { guildId?: string; route?: string }; isNew?: true }
  /** Events may have been lost: distrust every cache. */
  | { type: 'resync' };

type EventOf<T extends BusEvent['type']> = Extract<BusEvent, { type: T }>;
/** `local` is true in the process that published the event. */
type Listener<E> = (event: E, origin: { local: boolean }) => unknown;

/** Carries events to other processes. */
export interface Relay {
  send(event: BusEvent): Promise<void>;
  isConnected(): boolean;
  close(): Promise<void>;
}

export interface EventBus {
  /** Calls this process's listeners at once, then tells the others. Never rejects. */
  publish(event: BusEvent): Promise<void>;
  /** Returns the function that unsubscribes. */
  on<T extends BusEvent['type']>(type: T, listener: Listener<EventOf<T>>): () => void;
  /** `off` when there is no Redis. */
  state(): 'up' | 'down' | 'off';
  close(): Promise<void>;
}

export async function createBus(
  logger: Logger,
  connect?: (deliver: (event: BusEvent) => void) => Promise<Relay>,
): Promise<EventBus> {
  const listeners = new Set<Listener<BusEvent>>();

  function deliver(event: BusEvent, local: boolean) {
    for (const listener of listeners) {
      (async () => listener(event, { local }))().catch((err) =>
        logger.error({ err, event: event.type }, 'An event listener failed'),
      );
    }
  }

  const relay = await connect?.((event) => deliver(event, false));
  return {
    async publish(event) {
      deliver(event, true);
      await relay?.send(event);
    },
    on(type, listener) {
      const filtered: Listener<BusEvent> = (event, origin) =>
        event.type === type && listener(event as EventOf<typeof type>, origin);
      listeners.add(filtered);
      return () => void listeners.delete(filtered);
    },
    state: () => (!relay ? 'off' : relay.isConnected() ? 'up' : 'down'),
    close: async () => relay?.close(),
  };
}
