import type { Core, SetupError } from '@bleep/core';
import type { Client } from 'discord.js';
import type { Pacer } from './discord/pacer';
import type { WithRetries } from './discord/retries';
import type { Tasks } from './support/tasks';

export interface BotOptions {
  core: Core;
  token: string;
  /** Discord's base URL, without `/api`. */
  discordUrl: string;
  /** Where avatars are. Default: Discord's own. */
  cdnUrl?: string;
  /** Where the dashboard is. */
  publicUrl: string;
  /** Default: every shard, as many as Discord recommends. */
  shards?: { ids: number[]; total: number };
  /** The operator's channel, to which feedback is forwarded. */
  feedbackChannelId?: string;
  /** Asks for the privileged Server Members intent, to see a nickname before its owner next speaks. */
  membersIntent?: boolean;
  /** This process's share of the application's global rate limit. Default: 50, Discord's usual limit. */
  requestsPerSecond?: number;
  /** Discord shut a running bot out for good, as after a token reset. */
  onFatal?(error: SetupError): void;
}

export interface Bot {
  core: Core;
  client: Client<true>;
  options: BotOptions;
  tasks: Tasks;
  pacer: Pacer;
  withRetries: WithRetries;
}
