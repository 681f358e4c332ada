import { useNavigation, useRevalidator } from '@remix-run/react';
import { useEffect, useRef, useState } from 'react';
import { io, type Socket } from 'socket.io-client';
import type { ClientEvents, ServerEvents } from '../../../server/live/events';
import type { Dashboard } from './load.server';

/** In a raid, a hundred events a second cost one load a second. */
const MIN_GAP_MS = 1_000;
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
  const [due, setDue] = useState(false);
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
      setDue(true);
      // Socket.IO retries a broken connection by itself, but not one that the server turned away.
      if (!socket.active) retry = window.setTimeout(() => socket.connect(), TROUBLE_POLL_MS);
    };
    socket.on('connect', () =>
      socket.emit('join_guild_room', { guild_id: guild.id }, ({ success }) => {
        if (!success) return socket.disconnect();
        setConnection('live');
        setDue(true);
      }),
    );
    socket.on('disconnect', lost).on('connect_error', lost);
    socket.on('live_paused', () => setConnection('lost')).on('resync', () => setConnection('live'));
    socket.onAny((event: string) => {
      if (showsLog.current || !event.startsWith('filter_action')) setDue(true);
    });
    return () => {
      clearTimeout(retry);
      socket.off().disconnect();
    };
  }, [guild.id]);

  // Health sends no events, and an admin who comes back from Discord may have changed a permission.
  const troubled = !health.ok || Boolean(stale ?? error);
  useEffect(() => {
    const check = () => document.hidden || setDue(true);
    const timer = setInterval(check, troubled ? TROUBLE_POLL_MS : POLL_MS);
    document.addEventListener('visibilitychange', check);
    window.addEventListener('online', check);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', check);
      window.removeEventListener('online', check);
    };
  }, [troubled]);

  // A new load cancels the one under way, so each waits its turn.
  const { revalidate, state } = useRevalidator();
  const idle = useNavigation().state === 'idle' && state === 'idle';
  const lastLoad = useRef(0);
  useEffect(() => {
    if (!due || !idle) return;
    const load = () => {
      setDue(false);
      if (document.hidden) return;
      lastLoad.current = performance.now();
      revalidate();
    };
    const timer = setTimeout(load, lastLoad.current + MIN_GAP_MS - performance.now());
    return () => clearTimeout(timer);
  }, [due, idle, revalidate]);

  return connection;
}
