import type { Server as HttpServer } from 'node:http';
import { type DefaultEventsMap, Server } from 'socket.io';
import type { AccessOf } from '../auth/access';
import { explain, type Failure } from '../failure';
import type { WebOptions } from '../options';
import { limitSockets } from '../security/limits';
import { isCrossOrigin } from '../security/origin';
import type { ClientEvents, ServerEvents } from './events';
import { createWatcher, roomOf, type Watcher } from './watcher';

const REVIEW_MS = 5_000;
const FAILING_GAP_MS = 10_000;
const MAX_PACKET_BYTES = 16 * 1024;

/** What the handshake hands on to the connection. */
interface Admission {
  watcher: Watcher;
  refusal?: Failure;
}

export function startLiveFeed(
  server: HttpServer,
  { core, publicUrl, trustProxy }: WebOptions,
  accessOf: AccessOf,
) {
  const address = new URL(publicUrl);
  const io = new Server<ClientEvents, ServerEvents, DefaultEventsMap, Admission>(server, {
    serveClient: false,
    maxHttpBufferSize: MAX_PACKET_BYTES,
    allowRequest: (request, answer) =>
      isCrossOrigin(address, request.headers) ? answer('Cross-site socket', false) : answer(null, true),
  });

  const limit = limitSockets(trustProxy);
  io.use(async (socket, next) => {
    const watcher = createWatcher(core, socket, accessOf);
    const { guildId } = socket.handshake.auth;
    const excess = await limit.refusalOf(socket.request);
    const refusal = excess ? explain(core, excess) : await watcher.check(guildId);
    // A refused client does not try again, so in an outage it is let in, to wait in no room.
    if (refusal && refusal.code !== 'unavailable') {
      return next(Object.assign(new Error(refusal.error), { data: { code: refusal.code } }));
    }
    socket.data = { watcher, refusal };
    next();
  });

  io.on('connection', (socket) => {
    const { watcher, refusal } = socket.data;
    const { guildId } = socket.handshake.auth;
    if (guildId !== undefined) watcher.settle(guildId, refusal);
    socket.on('join_guild_room', async (request, acknowledge) => {
      const answer = await watcher.join(request?.guild_id);
      if (typeof acknowledge === 'function') acknowledge(answer);
    });
  });

  const watchers = () => Array.from(io.sockets.sockets.values(), ({ data }) => data.watcher);
  const reviews = setInterval(() => {
    for (const watcher of watchers()) void watcher.review();
  }, REVIEW_MS).unref();

  // The bus brings each event to every web server, so each tells only its own sockets.
  const room = (guildId: string) => io.to(roomOf(guildId));
  const watchersOf = (guildId: string) =>
    [...(io.sockets.adapter.rooms.get(roomOf(guildId)) ?? [])].flatMap(
      (id) => io.sockets.sockets.get(id)?.data.watcher ?? [],
    );
  const { bus } = core;
  let failingAt = Number.NEGATIVE_INFINITY;
  const subscriptions = [
    bus.on('violation_logged', ({ guildId, entry }) => {
      for (const watcher of watchersOf(guildId)) watcher.send('filter_action_logged', guildId, entry);
    }),
    bus.on('violation_updated', ({ guildId, entry }) => {
      for (const watcher of watchersOf(guildId)) watcher.send('filter_action_updated', guildId, entry);
    }),
    bus.on('config_changed', ({ guildId: guild_id }) =>
      room(guild_id).emit('settings_updated', { guild_id }),
    ),
    bus.on('guild_changed', ({ guildId: guild_id }) => room(guild_id).emit('guild_updated', { guild_id })),
    bus.on('layout_changed', ({ guildId: guild_id }) => room(guild_id).emit('guild_updated', { guild_id })),
    bus.on('review_changed', ({ guildId: guild_id }) => room(guild_id).emit('guild_updated', { guild_id })),
    bus.on('writes_failing', () => {
      // It is repeated for as long as they fail, and a page that knows asks again by itself.
      if (performance.now() - failingAt > FAILING_GAP_MS) for (const watcher of watchers()) watcher.resync();
      failingAt = performance.now();
    }),
    bus.on('discord_wait', ({ wait: { guildId }, isNew }) => {
      if (isNew) for (const watcher of guildId ? watchersOf(guildId) : watchers()) watcher.resync();
    }),
    bus.on('session_ended', ({ sessionId }) => {
      for (const watcher of watchers()) if (watcher.sessionId() === sessionId) watcher.signOut();
    }),
    bus.on('resync', () => {
      for (const watcher of watchers()) watcher.resync();
    }),
  ];

  return {
    close() {
      clearInterval(reviews);
      limit.close();
      for (const unsubscribe of subscriptions) unsubscribe();
      // The transports, not the sockets: clients come back after a lost transport, but not after a dismissal.
      io.engine.close();
    },
  };
}
