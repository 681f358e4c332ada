import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import type { GatewayEvent, World } from '../world/world';
import { converse, type GatewayState } from './protocol';
import type { Session } from './session';
import { SessionLimit } from './session-limit';

const RESUME_WINDOW_MS = 180_000;

/** The WebSocket side: keeps the sessions and hands each its share of the world's events. */
export class Gateway {
  readonly sessions = new Map<string, Session>();
  readonly counts = { identifies: 0, resumes: 0, identifiesTooSoon: 0 };
  readonly sessionLimit = new SessionLimit();
  /** The latest event of each name, for sending again. */
  readonly latest = new Map<string, GatewayEvent>();
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: 4096 });
  readonly #streams = new Set<Duplex>();
  /** While the gateway is down, the connections that wait for their hello. */
  #waiting?: (() => void)[];

  constructor(
    readonly world: World,
    readonly traffic: GatewayState['traffic'],
  ) {
    world.on('event', (event) => {
      this.latest.set(event.name, event);
      this.#gatherWrites();
      for (const session of this.sessions.values()) {
        const isExpired =
          !session.socket && performance.now() - (session.disconnectedAt ?? 0) > RESUME_WINDOW_MS;
        if (isExpired) this.sessions.delete(session.id);
        else session.offer(event);
      }
    });
  }

  /** A burst of events leaves in one write, or the sandbox would be what limits a benchmark. */
  #gatherWrites(): void {
    for (const stream of this.#streams) {
      if (stream.writableCorked) continue;
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
  }

  get url(): string {
    return `${this.world.url.replace('http', 'ws')}/gateway`;
  }

  connected(): Session[] {
    return [...this.sessions.values()].filter((session) => session.socket);
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.#server.handleUpgrade(request, stream, head, (socket: WebSocket) => {
      this.#streams.add(stream);
      socket.on('error', () => socket.terminate()).on('close', () => this.#streams.delete(stream));
      const query = new URLSearchParams(request.url?.split('?')[1]);
      const begin = () => socket.readyState === socket.OPEN && converse(this, socket, query);
      if (this.#waiting) this.#waiting.push(begin);
      else begin();
    });
  }

  drop({ resumable, stayDown }: { resumable: boolean; stayDown: boolean }): void {
    if (stayDown) this.#waiting ??= [];
    for (const session of this.sessions.values()) {
      const { socket } = session;
      session.detach();
      socket?.close(4000, 'Unknown error.');
    }
    if (!resumable) this.sessions.clear();
    this.world.revision++;
  }

  restore(): void {
    const waiting = this.#waiting ?? [];
    this.#waiting = undefined;
    for (const begin of waiting) begin();
  }

  close(): void {
    for (const socket of this.#server.clients) socket.terminate();
    this.#server.close();
  }
}
