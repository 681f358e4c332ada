import { type Core, isSnowflake, type Session, type Violation } from '@bleep/core';
import type { Socket } from 'socket.io';
import { type AccessOf, openGuild } from '../auth/access';
import { explain, type Failure } from '../failure';
import type { ClientEvents, JoinAnswer, ServerEvents } from './events';

type LiveSocket = Socket<ClientEvents, ServerEvents>;

/** Nobody is in more guilds than this. */
const MAX_GUILDS = 200;
const BAD_ID: Failure = {
  status: 400,
  code: 'invalid',
  error: 'The server id must be digits, written as a string.',
};

export const roomOf = (guildId: string) => `guild:${guildId}`;

/** Keeps one socket in the rooms that its person may hear, and in no others. */
export function createWatcher(core: Core, socket: LiveSocket, accessOf: AccessOf) {
  /** A paused guild was asked for, but the right to it cannot be checked for now. */
  const guilds = new Map<string, 'live' | 'paused'>();
  let session: Session | undefined;
  let reviewing = false;
  let joins = 0;
  let lastSent: Promise<unknown> = Promise.resolve();

  async function identify(): Promise<Session> {
    session = await accessOf(socket.request).requireSession();
    return session;
  }

  function enter(guild_id: string) {
    if (!socket.connected) return;
    const missedSome = guilds.get(guild_id) === 'paused';
    guilds.set(guild_id, 'live');
    void socket.join(roomOf(guild_id));
    if (missedSome) socket.emit('resync', { guild_id });
  }

  function pause(guild_id: string, error: string) {
    if (guilds.get(guild_id) === 'paused' || (!guilds.has(guild_id) && guilds.size >= MAX_GUILDS)) return;
    guilds.set(guild_id, 'paused');
    void socket.leave(roomOf(guild_id));
    socket.emit('live_paused', { guild_id, error });
  }

  function revokeRoom(guild_id: string) {
    guilds.delete(guild_id);
    void socket.leave(roomOf(guild_id));
    socket.emit('access_lost', { guild_id, code: 'forbidden' });
    if (!guilds.size) socket.disconnect();
  }

  function signOut() {
    for (const guild_id of guilds.keys()) socket.emit('access_lost', { guild_id, code: 'signed_out' });
    guilds.clear();
    socket.disconnect();
  }

  /** Why the person may not hear that guild, if they may not. Without a guild, it checks the sign-in alone. */
  async function check(guildId: unknown): Promise<Failure | undefined> {
    if (guildId !== undefined && !isSnowflake(guildId)) return BAD_ID;
    try {
      const current = await identify();
      if (guildId) await openGuild(current, guildId);
      return undefined;
    } catch (error) {
      return explain(core, error);
    }
  }

  function settle(guildId: string, refusal?: Failure) {
    if (!refusal) enter(guildId);
    else if (refusal.code === 'unavailable') pause(guildId, refusal.error);
  }

  return {
    check,
    settle,
    signOut,
    sessionId: () => session?.id,

    async join(guildId: string): Promise<JoinAnswer> {
      if (++joins > MAX_GUILDS)
        return { success: false, code: 'rate_limited', error: 'Too many joins. Wait a moment.' };
      const refusal = await check(guildId ?? null);
      settle(guildId, refusal);
      return refusal ? { success: false, code: refusal.code, error: refusal.error } : { success: true };
    },

    /** Sends an entry as this person may see it. Entries keep their order. */
    send(event: 'filter_action_logged' | 'filter_action_updated', guild_id: string, entry: Violation): void {
      const showing = session
        ?.actorIn(guild_id, true)
        .then((actor) => core.logs.seenBy(actor).entry(guild_id, entry))
        .catch((error) => void explain(core, error));
      lastSent = Promise.all([showing, lastSent]).then(([shown]) => {
        if (guilds.get(guild_id) !== 'live') return;
        if (shown) socket.emit(event, { ...shown, guild_id });
        else socket.emit('resync', { guild_id });
      });
    },

    resync() {
      for (const [guild_id, state] of guilds) if (state === 'live') socket.emit('resync', { guild_id });
    },

    /** Called every few seconds. */
    async review(): Promise<void> {
      joins = 0;
      // By the clock and before any waiting, so that a slow check cannot stretch a right.
      if (session && core.now() >= session.trustedUntil) {
        for (const id of guilds.keys()) pause(id, 'Your permissions are being checked again.');
      }
      if (reviewing) return;
      reviewing = true;
      try {
        const { findGuild } = await identify();
        const checks = [...guilds.keys()].map((id) =>
          findGuild(id).then(
            (guild) => guilds.has(id) && (guild ? enter(id) : revokeRoom(id)),
            (thrown) => guilds.has(id) && pause(id, explain(core, thrown).error),
          ),
        );
        await Promise.all(checks);
      } catch (thrown) {
        const { code, error } = explain(core, thrown);
        if (code === 'signed_out') signOut();
        else for (const id of guilds.keys()) pause(id, error);
      } finally {
        reviewing = false;
      }
    },
  };
}

export type Watcher = ReturnType<typeof createWatcher>;
