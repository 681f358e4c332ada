import { GatewayIntentBits as Intent, GatewayOpcodes as Op } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { BOT_TOKEN, CLIENT_ID } from '../world/credentials';
import { guildCreatePayload, selfPayload } from '../world/payloads';
import { BOT } from '../world/seed';
import type { World } from '../world/world';
import { Session } from './session';
import type { SessionLimit } from './session-limit';

const PRIVILEGED = Intent.MessageContent | Intent.GuildMembers | Intent.GuildPresences;
export const MAX_GUILDS_PER_SHARD = 2500;

/** What all connections share. */
export interface GatewayState {
  world: World;
  url: string;
  sessions: Map<string, Session>;
  counts: { identifies: number; resumes: number; identifiesTooSoon: number };
  sessionLimit: SessionLimit;
  traffic: { identifyConcurrency: number; admitsIdentify(shardId: number): boolean };
}
const SENDS_PER_MINUTE = 120;

const frameSchema = z.object({ op: z.int(), d: z.unknown().optional() });
const identifySchema = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resumeSchema = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

class Refusal extends Error {
  constructor(
    readonly code: number,
    reason: string,
  ) {
    super(reason);
  }
}

function checkToken(token: string): void {
  if (token.replace(/^Bot /, '') !== BOT_TOKEN) throw new Refusal(4004, 'Authentication failed.');
}

function invalidSession(socket: WebSocket): undefined {
  socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
}

function identify(gateway: GatewayState, socket: WebSocket, data: unknown): Session | undefined {
  const { world } = gateway;
  const { token, intents, shard } = identifySchema.parse(data);
  gateway.counts.identifies++;
  checkToken(token);
  if (!gateway.sessionLimit.take()) throw new Refusal(4004, 'Authentication failed.');
  if (shard[0] < 0 || shard[0] >= shard[1]) throw new Refusal(4010, 'Invalid shard.');
  if (intents < 0 || intents >= 2 ** 26) throw new Refusal(4013, 'Invalid intent(s).');
  if (intents & PRIVILEGED & ~world.settings.allowedIntents) throw new Refusal(4014, 'Disallowed intent(s).');
  if (!gateway.traffic.admitsIdentify(shard[0])) {
    gateway.counts.identifiesTooSoon++;
    return invalidSession(socket);
  }
  const session = new Session(intents, shard, world.settings.historyLimit / 4);
  const guilds = world.guildsOf(BOT.id).filter((guild) => session.serves(guild.id));
  if (guilds.length > MAX_GUILDS_PER_SHARD) throw new Refusal(4011, 'Sharding required.');
  session.socket = socket;
  gateway.sessions.set(session.id, session);
  session.send('READY', {
    v: 10,
    user: selfPayload(world.user(BOT.id)),
    guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
    session_id: session.id,
    resume_gateway_url: gateway.url,
    shard,
    application: { id: CLIENT_ID, flags: 0 },
  });
  for (const guild of intents & Intent.Guilds ? guilds : []) {
    if (!guild.unavailable) session.send('GUILD_CREATE', guildCreatePayload(world, guild));
  }
  return session;
}

function resume(gateway: GatewayState, socket: WebSocket, data: unknown): Session | undefined {
  const { token, session_id, seq } = resumeSchema.parse(data);
  checkToken(token);
  const session = gateway.sessions.get(session_id);
  const missed = session?.framesAfter(seq);
  if (!session || !missed) return invalidSession(socket);
  gateway.counts.resumes++;
  session.socket?.terminate();
  session.socket = socket;
  for (const frame of missed) socket.send(frame);
  session.send('RESUMED', {});
  return session;
}

/** Speaks the gateway protocol on one socket, from hello to close. */
export function converse(gateway: GatewayState, socket: WebSocket, query: URLSearchParams): void {
  let session: Session | undefined;
  let sends: number[] = [];

  const handle = ({ op, d }: z.output<typeof frameSchema>) => {
    const now = performance.now();
    sends = [...sends.filter((at) => now - at < 60_000), now];
    if (sends.length > SENDS_PER_MINUTE) throw new Refusal(4008, 'Rate limited.');
    if (op === Op.Heartbeat) return socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    if (op !== Op.Identify && op !== Op.Resume) {
      if (!session) throw new Refusal(4003, 'Not authenticated.');
      if (op !== Op.PresenceUpdate) throw new Refusal(4001, 'Unknown opcode.');
      return;
    }
    if (session) throw new Refusal(4005, 'Already authenticated.');
    session = (op === Op.Identify ? identify : resume)(gateway, socket, d);
    gateway.world.revision++;
  };

  socket.on('message', (raw) => {
    try {
      handle(frameSchema.parse(JSON.parse(String(raw))));
    } catch (error) {
      const refusal = error instanceof Refusal ? error : new Refusal(4002, 'Error while decoding payload.');
      socket.close(refusal.code, refusal.message);
    }
  });
  socket.on('close', (code) => {
    if (session?.socket !== socket) return;
    session.detach();
    // A clean close gives the session up; any other leaves it to be resumed.
    if (code === 1000 || code === 1001) gateway.sessions.delete(session.id);
    gateway.world.revision++;
  });

  if (query.get('v') !== '10') socket.close(4012, 'Invalid API version.');
  else if (query.has('compress') || query.get('encoding') === 'etf') socket.close(4002, 'Plain JSON only.');
  else socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
}
