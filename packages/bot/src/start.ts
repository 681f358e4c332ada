import { HEARTBEAT_MS, within } from '@bleep/core';
import { type Client, Events } from 'discord.js';
import { registerCommands } from './commands/register';
import type { Bot, BotOptions } from './context';
import {
  connect,
  connectedShards,
  createClient,
  DEFAULT_REQUESTS_PER_SECOND,
  explainClose,
  unreachable,
} from './discord/client';
import { createPacer } from './discord/pacer';
import { createRetries } from './discord/retries';
import { isTransient } from './discord/steps';
import { listen } from './events/listen';
import { createTasks } from './support/tasks';

const DRAIN_MS = 10_000;
/** A start waits this long for the database to learn its guilds, then goes on without. */
const CATCH_UP_MS = 10_000;

export interface RunningBot {
  /** Whether every shard of this process is connected now. */
  isReady(): boolean;
  /** Finishes what was begun, then disconnects. Call it before closing the core. */
  stop(): Promise<void>;
}

/** Resolves once connected, with the commands registered. Rejects with a `SetupError` that says what to do. */
export async function startBot(options: BotOptions): Promise<RunningBot> {
  const { core } = options;
  const tasks = createTasks(core);
  const pacer = createPacer(tasks, options.requestsPerSecond ?? DEFAULT_REQUESTS_PER_SECOND);
  // Handlers only run after READY, which brings the user and application that `Client<true>` promises.
  const client = createClient(options) as Client<true>;
  const bot: Bot = { core, client, options, tasks, pacer, withRetries: createRetries(client.rest, tasks) };
  client.on(Events.Error, (error) => core.reportError('discord.js', error));
  const listeners = listen(bot);

  async function disconnect() {
    listeners.stop();
    const drained = await within(
      DRAIN_MS,
      tasks.drain().then(() => true),
      false,
    );
    if (!drained) core.logger.warn('Stopping with moderation unfinished');
    await client.destroy();
  }

  try {
    await connect(client, options);
    // Commands belong to the application, so one process registers them for all.
    if (client.ws.shards.has(0)) {
      await registerCommands(client).catch((error) => {
        throw isTransient(error) ? unreachable(options, error) : error;
      });
    }
  } catch (error) {
    await disconnect();
    throw error;
  }

  const heartbeat = async () => {
    if (!tasks.isStopping())
      await core.status.heartbeat(connectedShards(client), client.options.shardCount ?? 1);
  };
  const timer = setInterval(heartbeat, HEARTBEAT_MS);
  client.on(Events.ShardError, (err, shard) => core.logger.warn({ err, shard }, 'Gateway error'));
  client.on(
    Events.ShardReconnecting,
    (shard) => tasks.isStopping() || core.logger.info({ shard }, 'Reconnecting to Discord'),
  );
  client.on(Events.ShardDisconnect, ({ code }, shard) => {
    const error = explainClose(code, options);
    core.logger.error({ shard, code }, error.message);
    options.onFatal?.(error);
  });
  await within(CATCH_UP_MS, Promise.all([listeners.caughtUp(), heartbeat()]), undefined);
  core.logger.info(
    { guilds: client.guilds.cache.size, shards: connectedShards(client) },
    'Connected to Discord',
  );

  let stopped: Promise<void> | undefined;
  return {
    isReady: () => !stopped && connectedShards(client).length === client.ws.shards.size,
    stop() {
      clearInterval(timer);
      stopped ??= disconnect().then(() => core.status.signOff([...client.ws.shards.keys()]));
      return stopped;
    },
  };
}
