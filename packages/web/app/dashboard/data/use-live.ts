import type { Violation } from '@bleep/core/shared';
import { useEffect, useRef, useState } from 'react';
import { io, type Socket } from 'socket.io-client';
import type { ClientEvents, ServerEvents } from '../../../server/live/events';
import { useReload } from './use-reload';
import type { Dashboard } from './use-shown';

const POLL_MS = 30_000;
const TROUBLE_POLL_MS = 5_000;
const HANDSHAKE_MS = 5_000;
/** WebSocket first, because polling needs sticky sessions. */
const TRANSPORTS = ['websocket', 'polling'];

export type Connection = 'connecting' | 'live' | 'lost';

/**
 * Keeps the page current. An event only says that something changed: the loader stays the one source of
 * what is shown, so joining the room again after a drop catches up on everything at once.
 */
export function useLive({ guild, tab, health, stale, error }: Dashboard): Connection {
  const [connection, setConnection] = useState<Connection>('connecting');
  const reload = useReload();
  const showsLog = useRef(false);
  useEffect(() => {
    showsLog.current = tab === 'overview' || tab === 'logs';
  }, [tab]);

  useEffect(() => {
    const socket: Socket<ServerEvents, ClientEvents> = io({
      auth: { guildId: guild.id },
      forceNew: true,
      transports: TRANSPORTS,
      tryAllTransports: true,
      timeout: HANDSHAKE_MS,
    });
    // A proxy can accept a WebSocket and close it before the handshake, which Socket.IO sees only as a timeout.
    socket.io.on('error', ({ message }) => {
      socket.io.opts.transports = message === 'timeout' ? [...TRANSPORTS].reverse() : TRANSPORTS;
    });
    let retry: number | undefined;
    const lost = () => {
      setConnection('lost');
      reload();
      // Socket.IO retries a broken connection by itself, but not one that the server turned away.
      if (!socket.active) retry = window.setTimeout(() => socket.connect(), TROUBLE_POLL_MS);
    };
    socket.on('connect', () =>
      socket.emit('join_guild_room', { guild_id: guild.id }, ({ success }) => {
        if (!success) return socket.disconnect();
        setConnection('live');
        reload();
      }),
    );
    socket.on('disconnect', lost).on('connect_error', lost);
    socket.on('live_paused', () => setConnection('lost')).on('resync', () => setConnection('live'));
    // Any tab shows the count of Review, which a new violation changes only if it is doubtful.
    socket.onAny((event: string, entry?: Partial<Violation>) => {
      if (showsLog.current || event !== 'filter_action_logged' || entry?.review_until) reload();
    });
    return () => {
      clearTimeout(retry);
      socket.off().disconnect();
    };
  }, [guild.id, reload]);

  // Health sends no events, and an admin who comes back from Discord may have changed a permission.
  const troubled = !health.ok || Boolean(stale ?? error);
  useEffect(() => {
    const check = () => document.hidden || reload();
    const timer = setInterval(check, troubled ? TROUBLE_POLL_MS : POLL_MS);
    document.addEventListener('visibilitychange', check);
    window.addEventListener('online', check);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', check);
      window.removeEventListener('online', check);
    };
  }, [troubled, reload]);

  return connection;
}
