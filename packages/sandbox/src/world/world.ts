import { EventEmitter } from 'node:events';
import type { Command } from '../schemas/commands';
import type { Action, Channel, Exchange, Grant, Guild, Interaction, Message, User } from './model';
import { BOT } from './seed';

/** A gateway event, and what decides who receives it. */
export interface GatewayEvent {
  name: string;
  data: Record<string, unknown>;
  /** Picks the shard; without it the event goes to shard 0. */
  guildId?: string;
  intent?: number;
  /** Fields to overlay for a connection without the Message Content intent. */
  withoutContent?: Record<string, unknown>;
}

/** Drops the oldest fifth of a full collection: trimming in batches keeps each insert cheap. */
export function trim(collection: unknown[] | Map<string, unknown>, limit: number): void {
  const size = Array.isArray(collection) ? collection.length : collection.size;
  if (size <= limit) return;
  const excess = Math.ceil(limit / 5);
  if (Array.isArray(collection)) collection.splice(0, excess);
  else for (const key of [...collection.keys()].slice(0, excess)) collection.delete(key);
}

/** Everything that this Discord knows. `structure` fires when something worth saving has changed. */
export class World extends EventEmitter<{ event: [GatewayEvent]; structure: []; exchange: [Exchange] }> {
  readonly users = new Map<string, User>();
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly messages = new Map<string, Message>();
  readonly files = new Map<string, { data: Buffer; contentType: string; delayMs?: number }>();
  readonly nonces = new Map<string, Message>();
  /** By token. */
  readonly interactions = new Map<string, Interaction>();
  /** By guild id, or `global`. */
  readonly commands = new Map<string, Command[]>();
  readonly actions: Action[] = [];
  readonly exchanges: Exchange[] = [];
  grants: Grant[] = [];
  /** Rises with every change that the chat page could show. */
  revision = 0;
  url = '';

  constructor(
    readonly settings: {
      webUrl?: string;
      botPermissions: bigint;
      /** The privileged intents that are switched on in the developer portal. */
      allowedIntents: number;
      interactionDeadlineMs: number;
      tokenLifetimeSeconds: number;
      historyLimit: number;
      /** The bot may rename a channel twice in so long. */
      renameWindowSeconds: number;
      /** With one, interactions go there and not over the gateway. */
      interactionsEndpointUrl?: string | null;
    },
  ) {
    super();
  }

  addGuild(guild: Guild): void {
    this.guilds.set(guild.id, guild);
    for (const channel of guild.channels) this.channels.set(channel.id, channel);
  }

  guildOf(channel: Channel): Guild | undefined {
    return channel.guildId ? this.guilds.get(channel.guildId) : undefined;
  }

  guildsOf(userId: string): Guild[] {
    return [...this.guilds.values()].filter((guild) => userId in guild.members);
  }

  user(id: string): User {
    const user = this.users.get(id);
    if (!user) throw new Error(`The sandbox lost track of user ${id}.`);
    return user;
  }

  /** Sends an event to the bot, if the bot is in that guild and the guild is up. */
  dispatch(guild: Guild | undefined, event: GatewayEvent): void {
    this.revision++;
    if (guild && (guild.unavailable || !(BOT.id in guild.members))) return;
    event.guildId = guild?.id;
    this.emit('event', event);
  }

  /** Notes a lasting change, and tells the bot of it when there is an event for that. */
  changed(guild?: Guild, event?: GatewayEvent): void {
    this.revision++;
    if (event) this.dispatch(guild, event);
    this.emit('structure');
  }

  rememberNonce(nonce: string, message: Message): void {
    this.nonces.set(nonce, message);
    trim(this.nonces, 5000);
  }

  record(action: Omit<Action, 'at'>): void {
    this.revision++;
    this.actions.push({ ...action, at: new Date().toISOString() });
    trim(this.actions, 50_000);
  }
}
