import { setTimeout as sleep } from 'node:timers/promises';
import { createTasks, LEASE, type ShardLease, type Shards, within } from '@bleep/core';
import { type Client, Events } from 'discord.js';
import { offerCommands } from './commands/register';
import type { Bot, BotOptions } from './context';
import { connectedShards, createClient, explainClose, explainFailure } from './discord/client';
import { awaitSessions } from './discord/session-limit';
import { watchTwoFactor } from './discord/two-factor';
import { listen } from './events/listen';

/** What is left after this stays in the stored steps, for the next process. */
const DRAIN_MS = 5_000;
/** A start waits this long for the database to learn its guilds, then goes on without. */
const GUILDS_WAIT_MS = 10_000;
/** And this long for Discord to take the commands. */
const COMMANDS_WAIT_MS = 10_000;
const SAVE_WAIT_MS = 3_000;

/** Connects to Discord and acts for the shards, until it is stopped or another process has their lease. */
export function startSession(options: BotOptions, shards: Shards, lease: ShardLease) {
  const { core, api } = options;
  const tasks = createTasks(core);
  const connection = createClient(options, shards, core.logger);
  // Handlers only run after READY, which brings the user and application that `Client<true>` promises.
  const client = connection.client as Client<true>;
  const rest: Bot['rest'] = (call) =>
    api.rest({
      ...call,
      cancelReason: () => (tasks.isAbandoned() ? { code: 'stopped' } : call.cancelReason?.()),
    });
  const bot: Bot = { core, client, options, shards, runner: lease.holder, tasks, rest };
  const listeners = listen(bot);
  const closed = new AbortController();
  closed.signal.addEventListener('abort', watchTwoFactor(client, api));
  client.on(Events.Error, (error) => core.reportError('discord.js', error));

  /** A failure is the write monitor's to report. While the database is away, nobody else can take the lease. */
  async function renew(): Promise<boolean> {
    if (tasks.isAbandoned()) return true;
    const connected = tasks.isStopping() ? [] : connectedShards(client);
    const isHeld = await lease.renew(connected).catch(() => true);
    if (connected.length) await core.status.noteUptime();
    return isHeld;
  }

  async function connect(onWait: () => void): Promise<void> {
    await awaitSessions(api, shards.ids.length, { logger: core.logger, signal: closed.signal, onWait }).catch(
      (error) => {
        throw explainFailure(error, options);
      },
    );
    closed.signal.throwIfAborted();
    await connection.connect();
    // Commands belong to the application, so one process registers them for all.
    if (shards.ids.includes(0)) await within(COMMANDS_WAIT_MS, offerCommands(bot), undefined);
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
    await within(GUILDS_WAIT_MS, Promise.all([listeners.guildsStored(), renew()]), undefined);
    core.logger.info({ guilds: client.guilds.cache.size, shards: shards.ids }, 'Connected to Discord');
  }

  async function keepLease(): Promise<void> {
    do await sleep(LEASE.renewMs, undefined, { ref: false });
    while (!tasks.isAbandoned() && (await renew()));
  }

  async function close(drainMs: number): Promise<void> {
    closed.abort();
    listeners.stop();
    const drained = tasks.drain().then(() => true);
    if (!(await within(drainMs, drained, false))) core.logger.warn('Stopping with moderation unfinished');
    tasks.abandon();
    api.dropCancelled();
    await Promise.all([client.destroy(), within(SAVE_WAIT_MS, listeners.saveMarks(), undefined)]);
    await lease.release();
  }

  let closing: Promise<void> | undefined;
  return {
    /** Calls `onWait` if Discord allows no more sessions for now. Rejects with a `SetupError` that says what to do. */
    connect,
    isConnected: () => !closing && connectedShards(client).length === shards.ids.length,
    /** Resolves when another process has the lease, or this one has stopped. */
    leaseEnded: keepLease(),
    /** Finishes what was begun, if that is quick, and disconnects. */
    stop: () => (closing ??= close(DRAIN_MS)),
    /** Disconnects at once. */
    abandon: () => (closing ??= close(0)),
  };
}

export type Session = ReturnType<typeof startSession>;
