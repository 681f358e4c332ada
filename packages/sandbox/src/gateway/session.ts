import { randomUUID } from 'node:crypto';
import { GatewayIntentBits as Intent } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { shardOf } from '../world/ids';
import { type GatewayEvent, trim } from '../world/world';

/** One identified shard. It outlives its socket, and collects events for a resume. */
export class Session {
  readonly id = randomUUID();
  socket?: WebSocket;
  disconnectedAt?: number;
  #sequence = 0;
  readonly #frames: string[] = [];

  constructor(
    readonly intents: number,
    readonly shard: [id: number, total: number],
    readonly replayLimit: number,
  ) {}

  serves(guildId: string | undefined): boolean {
    return (guildId ? shardOf(guildId, this.shard[1]) : 0) === this.shard[0];
  }

  offer(event: GatewayEvent): void {
    if (!this.serves(event.guildId) || (event.intent && !(this.intents & event.intent))) return;
    const isBlanked = event.withoutContent && !(this.intents & Intent.MessageContent);
    this.send(event.name, isBlanked ? { ...event.data, ...event.withoutContent } : event.data);
  }

  send(name: string, data: unknown): void {
    const frame = JSON.stringify({ op: 0, t: name, s: ++this.#sequence, d: data });
    this.#frames.push(frame);
    trim(this.#frames, this.replayLimit);
    this.socket?.send(frame);
  }

  /** The frames after `sequence`, or nothing if they are no longer all here. */
  framesAfter(sequence: number): string[] | undefined {
    const missed = this.#sequence - sequence;
    if (missed < 0 || missed > this.#frames.length) return undefined;
    return this.#frames.slice(this.#frames.length - missed);
  }

  detach(): void {
    this.socket = undefined;
    this.disconnectedAt = performance.now();
  }
}
