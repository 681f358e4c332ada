import { BURST_SECONDS, isDone, type Rules } from '@bleep/core';
import type { Guild } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { STAND_IN_NICKNAMES, shownName } from '../actions/rename';
import type { Bot } from '../context';
import type { Member, Person } from '../discord/members';
import { memberObstacle } from '../discord/obstacles';
import { type DiscordText, decide } from '../text';
import type { Pipeline } from './pipeline';

const BURST_MS = BURST_SECONDS * 1_000;
const DAY_MS = 86_400_000;

/** Judges the name that a member is shown by. One that offends is reset, and earns no strike. */
export function createNicknames(bot: Bot, { intake, enforcer }: Pipeline) {
  const { core, client } = bot;
  const handled = new LRUCache<string, true>({ max: 10_000 });
  /** Members just dealt with: messages already on their way still carry the old name. */
  const resting = new LRUCache<string, true>({ max: 10_000, ttl: BURST_MS });

  /** `event` names what showed the name: a replay of it must get the same. */
  async function check(guild: Guild, rules: Rules, { user, member }: Required<Person>, event: string) {
    const name = shownName(user, member);
    const who = `${guild.id}/${user.id}`;
    if (STAND_IN_NICKNAMES.includes(name) || resting.has(who)) return;
    // Every message comes here, and a clean name is spared the walk through the roles.
    if (!(await intake.admit({ guildId: guild.id, user }, () => core.rules.nameOffends(rules, name)))) return;
    const isOutOfReach = memberObstacle(guild, user.id, member.roles, 'ManageNicknames') !== undefined;
    const parts = [{ context: 'nickname', text: name } as const];
    const text: DiscordText = { kind: 'nickname', guild, user, member, parts };
    const { decision } = await decide(bot, rules, text);
    if (!decision) return;

    // A name that stays would offend again with every message: it is logged once a day.
    const stays = isOutOfReach || decision.remedy !== 'rename';
    const key = `nickname:${user.id}:${stays ? `day ${Math.floor(Date.now() / DAY_MS)}` : event}`;
    // Another message of theirs may have got here meanwhile.
    if (resting.has(who) || handled.has(`${guild.id}/${key}`)) return;
    handled.set(`${guild.id}/${key}`, true);
    if (!stays) resting.set(who, true);

    await enforcer.enforce({ ...text, key, postedAt: new Date() }, decision, (steps) => {
      // Discord refused, and the name must not be logged with each message.
      if (!stays && !isDone(steps, 'rename')) resting.set(who, true, { ttl: DAY_MS / 24 });
    });
  }

  return {
    check,

    /** Arrives for other members only with the Server Members intent. */
    async memberChanged(member: Member & { guild_id: string; user: Person['user'] }): Promise<void> {
      const { user } = member;
      const guild = client.guilds.cache.get(member.guild_id);
      if (!guild || user.bot) return;
      const rules = await core.rules.get(guild.id);
      if (!rules?.settings.scan_nicknames) return;
      await check(guild, rules, { user, member }, `at ${Math.floor(Date.now() / BURST_MS)}`);
    },
  };
}

export type Nicknames = ReturnType<typeof createNicknames>;
