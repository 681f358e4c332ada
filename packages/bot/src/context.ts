import type { Core, SetupError, Shards, Tasks } from '@bleep/core';
import type { Client } from 'discord.js';
import type { CallOptions, DiscordApi, Rest } from './discord/api';

export interface BotOptions {
  core: Core;
  api: DiscordApi;
  /** Where avatars are. Default: Discord's own. */
  cdnUrl?: string;
  /** Where the dashboard is. */
  publicUrl: string;
  /** Default: every shard, as many as Discord recommends. */
  shards?: Shards;
  /** The operator's channel, to which feedback is forwarded. */
  feedbackChannelId?: string;
  /** The bot leaves any other server. Default: it stays in all. */
  allowedGuildIds?: ReadonlySet<string>;
  /** What /health calls this build. Default: its version alone. */
  build?: string;
  /** Asks for the privileged Server Members intent, to see a nickname before its owner next speaks. */
  membersIntent?: boolean;
  /** The bot cannot go on, as after a token reset. */
  onFatal?(error: SetupError): void;
}

/** One connection to Discord, for as long as this process holds the lease of its shards. */
export interface Bot {
  core: Core;
  client: Client<true>;
  options: BotOptions;
  shards: Shards;
  /** The lease's holder, by which stored steps name this bot. */
  runner: string;
  tasks: Tasks;
  /** As `DiscordApi.rest`, but nothing more is sent once the tasks are abandoned. */
  rest(call: CallOptions): Rest;
}
