import {
  GatewayDispatchEvents as Dispatch,
  type GatewayDispatchPayload,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { Bot } from '../context';
import { hasCode } from '../discord/outcomes';
import { withRetries } from '../discord/retries';

/** Leaves each guild that the operator has not allowed. Until it has left, it reads and stores nothing there. */
export function createGuildGate({ core, options: { allowedGuildIds }, rest, tasks }: Bot) {
  const isAllowed = (guildId?: string | null) => !allowedGuildIds || !guildId || allowedGuildIds.has(guildId);

  async function leave(guildId: string, guildName: string): Promise<void> {
    core.logger.info({ guildId, guildName }, 'Leaving a server that is not in ALLOWED_SERVERS');
    const calls = rest({ priority: 'log', guildId, retries: 0 });
    await withRetries(tasks, () => calls.delete(Routes.userGuild(guildId))).catch((error) => {
      if (!hasCode(error, RESTJSONErrorCodes.UnknownGuild)) throw error;
    });
  }

  return {
    isAllowed,

    /** Whether an event is to be handled. A guild's removal always is. */
    admits({ t: type, d: data }: GatewayDispatchPayload): boolean {
      if (!allowedGuildIds) return true;
      if (type !== Dispatch.GuildCreate && type !== Dispatch.GuildUpdate)
        return isAllowed(Object(data).guild_id);
      if (isAllowed(data.id)) return true;
      if (data.name) tasks.run('leave', undefined, leave(data.id, data.name));
      return false;
    },
  };
}
