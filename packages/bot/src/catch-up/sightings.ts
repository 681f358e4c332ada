import { type GuildConfig, type RoleLevel, roleLevelOf, type Sighting } from '@bleep/core';
import type { Guild } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../context';
import { type Person, speakerOf } from '../discord/members';
import { createBatches } from '../support/batches';

const NOTE_EVERY_MS = 86_400_000;
const GAP_MS = 1_000;

/** Remembers whom their roles spared when they were last seen. Each of those costs one write a day, and others none. */
export function createSightings({ core, client, tasks }: Bot) {
  const stored = new LRUCache<string, { level: RoleLevel; at: number }>({ max: 50_000 });

  const batches = createBatches<Sighting>(tasks, 'sightings', async (queue) => {
    const sightings = queue.splice(0);
    await core.catchUp.noteSightings(sightings).catch((err) => {
      core.logger.debug({ err }, 'The members will be noted when they are next seen');
      for (const { guild_id, user_id } of sightings)
        stored.set(`${guild_id}/${user_id}`, { level: 'off', at: 0 });
    });
    await tasks.pause(GAP_MS);
  });

  function note(guild: Guild, config: GuildConfig, { user, member }: Person): void {
    if (!member || user.bot) return;
    const level = roleLevelOf(config, speakerOf(guild, user.id, member.roles));
    const key = `${guild.id}/${user.id}`;
    const known = stored.get(key);
    if (known ? known.level === level && Date.now() - known.at < NOTE_EVERY_MS : !level) return;
    if (level) stored.set(key, { level, at: Date.now() });
    else stored.delete(key);
    batches.add('all', { guild_id: guild.id, user_id: user.id, level });
  }

  return {
    note,

    /** For an event whose handler may not need the configuration. */
    async seen(
      guildId: string | undefined,
      member: (Person['member'] & { user: Person['user'] }) | undefined,
    ): Promise<void> {
      const guild = client.guilds.cache.get(guildId ?? '');
      const config = guild && member && (await core.rules.config(guild.id));
      if (config) note(guild, config, { user: member.user, member });
    },

    /** Without this, an exemption that another process noted would never be seen to end. */
    async load(guildIds: string[]): Promise<void> {
      for (const { guild_id, user_id, level, seen_at } of await core.catchUp.exemptMembers(guildIds)) {
        const key = `${guild_id}/${user_id}`;
        if (!stored.has(key)) stored.set(key, { level, at: seen_at.getTime() });
      }
    },
  };
}

export type Sightings = ReturnType<typeof createSightings>;
