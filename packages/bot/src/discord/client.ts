import { SetupError } from '@bleep/core';
import {
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  Options,
  Status,
} from 'discord.js';
import type { BotOptions } from '../context';
import { NO_PINGS } from './post';

export const DEFAULT_REQUESTS_PER_SECOND = 50;
/** discord.js retries a silent gateway for ever. This long without a shard coming up ends the start. */
const SHARD_DEADLINE_MS = 90_000;

export function createClient({
  discordUrl,
  cdnUrl,
  shards,
  membersIntent,
  requestsPerSecond,
}: BotOptions): Client {
  const onlySelf = {
    maxSize: 0,
    keepOverLimit: (held: { id: string; client: Client }) => held.id === held.client.user?.id,
  };
  return new Client({
    intents: [
      GatewayIntentBits.Guilds,
      GatewayIntentBits.GuildMessages,
      GatewayIntentBits.GuildWebhooks,
      GatewayIntentBits.MessageContent,
      GatewayIntentBits.AutoModerationConfiguration,
      GatewayIntentBits.AutoModerationExecution,
      ...(membersIntent ? [GatewayIntentBits.GuildMembers] : []),
    ],
    ...(shards ? { shards: shards.ids, shardCount: shards.total } : { shards: 'auto' }),
    rest: {
      api: `${discordUrl}/api`,
      ...(cdnUrl && { cdn: cdnUrl }),
      globalRequestsPerSecond: requestsPerSecond ?? DEFAULT_REQUESTS_PER_SECOND,
    },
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
}

export function connectedShards(client: Client): number[] {
  return [...client.ws.shards.filter((shard) => shard.status === Status.Ready).keys()];
}

/** What to do about a close that Discord forbids reconnecting after. */
export function explainClose(code: number, { membersIntent }: BotOptions): SetupError {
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

export function unreachable({ discordUrl }: BotOptions, cause?: unknown): SetupError {
  const sentence = `Discord cannot be reached at ${discordUrl}: check the network, then start again.`;
  return new SetupError(sentence, { temporary: true, cause });
}

/** Resolves when every shard has its guilds. */
export function connect(client: Client, options: BotOptions): Promise<void> {
  let deadline: NodeJS.Timeout;
  return new Promise<void>((resolve, reject) => {
    deadline = setTimeout(() => reject(unreachable(options)), SHARD_DEADLINE_MS);
    const progress = () => void deadline.refresh();
    client.on(Events.ShardReady, progress);
    client.once(Events.ShardDisconnect, ({ code }) => reject(explainClose(code, options)));
    client.once(Events.ClientReady, () => {
      client.off(Events.ShardReady, progress);
      resolve();
    });
    client.login(options.token).catch((error) => {
      const refused = error?.code === DiscordjsErrorCodes.TokenInvalid;
      reject(
        refused ? explainClose(GatewayCloseCodes.AuthenticationFailed, options) : unreachable(options, error),
      );
    });
  }).finally(() => clearTimeout(deadline));
}
