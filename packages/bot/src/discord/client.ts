import { setTimeout as sleep } from 'node:timers/promises';
import { type Logger, SetupError, type Shards } from '@bleep/core';
import {
  Client,
  DiscordAPIError,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  Options,
  SimpleIdentifyThrottler,
  Status,
  type WebSocketOptions,
} from 'discord.js';
import type { BotOptions } from '../context';
import { NO_PINGS } from './post';
import { awaitSessions, fetchGateway } from './session-limit';

type ClientOptions = Pick<BotOptions, 'api' | 'cdnUrl' | 'membersIntent'>;

/** discord.js retries a silent gateway for ever. This long without a shard coming up ends the start. */
const SHARD_DEADLINE_MS = 90_000;
/** Discord allows one in five seconds, or as many as an application's `max_concurrency`. */
const IDENTIFY_RATE = { intervalMs: 5_250, burst: 1 };

export async function recommendedShards(options: ClientOptions): Promise<Shards> {
  try {
    const { shards } = await fetchGateway(options.api);
    return { ids: Array.from({ length: shards }, (_, id) => id), total: shards };
  } catch (error) {
    throw explainFailure(error, options);
  }
}

export function createClient(options: ClientOptions, shards: Shards, logger: Logger) {
  const { api, cdnUrl, membersIntent } = options;
  /** Until then a shard is waiting for its turn, which is no sign of a fault. */
  let queuedUntil = 0;

  const buildIdentifyThrottler: WebSocketOptions['buildIdentifyThrottler'] = async (manager) => {
    const { max_concurrency } = (await manager.fetchGatewayInformation()).session_start_limit;
    const own = new SimpleIdentifyThrottler(max_concurrency);
    return {
      async waitForIdentify(shardId, signal) {
        // discord.js checks only before the first. If Discord does not answer, the gateway may still work.
        if (client.readyAt)
          await awaitSessions(api, 1, { logger, signal }).catch(() => signal.throwIfAborted());
        await own.waitForIdentify(shardId, signal);
        const waitMs = (await api.reserve(`identify:${shardId % max_concurrency}`, IDENTIFY_RATE)) ?? 0;
        queuedUntil = Math.max(queuedUntil, performance.now() + waitMs);
        await sleep(waitMs, undefined, { signal });
      },
    };
  };

  const onlySelf = {
    maxSize: 0,
    keepOverLimit: (held: { id: string; client: Client }) => held.id === held.client.user?.id,
  };
  const client: Client = new Client({
    intents: [
      GatewayIntentBits.Guilds,
      GatewayIntentBits.GuildMessages,
      GatewayIntentBits.GuildMessageReactions,
      GatewayIntentBits.GuildWebhooks,
      GatewayIntentBits.MessageContent,
      GatewayIntentBits.AutoModerationConfiguration,
      GatewayIntentBits.AutoModerationExecution,
      ...(membersIntent ? [GatewayIntentBits.GuildMembers] : []),
    ],
    shards: shards.ids,
    shardCount: shards.total,
    rest: cdnUrl ? { cdn: cdnUrl } : {},
    ws: { buildIdentifyThrottler },
    allowedMentions: NO_PINGS,
    // Only guilds, channels and roles are kept: memory does not grow with chat, and no text stays in it.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: onlySelf,
      GuildMemberManager: onlySelf,
      ThreadMemberManager: 0,
      AutoModerationRuleManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      PresenceManager: 0,
      ReactionManager: 0,
      StageInstanceManager: 0,
      VoiceStateManager: 0,
    }),
  });
  client.rest.queueRequest = api.queueRequest;
  return { client, connect: () => connect(client, options, () => queuedUntil) };
}

export function connectedShards(client: Client): number[] {
  return [...client.ws.shards.filter((shard) => shard.status === Status.Ready).keys()];
}

/** What to do about a close that Discord forbids reconnecting after. */
export function explainClose(code: number, { membersIntent }: ClientOptions): SetupError {
  const intents = membersIntent
    ? 'the Message Content and Server Members intents'
    : 'the Message Content intent';
  const sentences: Record<number, string> = {
    [GatewayCloseCodes.AuthenticationFailed]:
      'Discord refused the bot token: reset it on the Bot page of the Developer Portal and put the new one in DISCORD_TOKEN.',
    [GatewayCloseCodes.DisallowedIntents]: `Turn on ${intents} on the Bot page of the Discord Developer Portal, then start again.`,
    [GatewayCloseCodes.InvalidShard]: 'Discord refused the shard range: check --shards.',
    [GatewayCloseCodes.ShardingRequired]:
      'The bot is in too many servers for so few shards: raise the total in --shards.',
  };
  return new SetupError(
    sentences[code] ?? `Discord closed the connection with code ${code}: upgrade the bot.`,
  );
}

function unreachable({ api: { discordUrl } }: ClientOptions, cause?: unknown): SetupError {
  const sentence = `Discord cannot be reached at ${discordUrl}: check the network, then start again.`;
  return new SetupError(sentence, { temporary: true, cause });
}

export function explainFailure(error: unknown, options: ClientOptions): SetupError {
  const isRefused =
    error instanceof DiscordAPIError
      ? error.status === 401
      : Object(error).code === DiscordjsErrorCodes.TokenInvalid;
  return isRefused
    ? explainClose(GatewayCloseCodes.AuthenticationFailed, options)
    : unreachable(options, error);
}

/** Resolves when every shard has its guilds. */
function connect(client: Client, options: ClientOptions, queuedUntil: () => number): Promise<void> {
  let deadline: NodeJS.Timeout;
  return new Promise<void>((resolve, reject) => {
    const progress = () => void deadline.refresh();
    const isQueued = () => performance.now() < queuedUntil() + IDENTIFY_RATE.intervalMs;
    deadline = setTimeout(() => (isQueued() ? progress() : reject(unreachable(options))), SHARD_DEADLINE_MS);
    client.on(Events.ShardReady, progress);
    client.once(Events.ShardDisconnect, ({ code }) => reject(explainClose(code, options)));
    client.once(Events.ClientReady, () => {
      client.off(Events.ShardReady, progress);
      resolve();
    });
    client.login(options.api.token).catch((error) => reject(explainFailure(error, options)));
  }).finally(() => clearTimeout(deadline));
}
