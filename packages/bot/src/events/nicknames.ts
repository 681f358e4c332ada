import { BURST_SECONDS, findExemption, type Rules } from '@bleep/core';
import { type Guild, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Enforce } from '../actions/enforce';
import { REMOVAL_REASON } from '../actions/offence';
import type { Bot } from '../context';
import { type Member, type Person, speakerOf } from '../discord/members';
import { memberObstacle } from '../discord/obstacles';
import { attempt } from '../discord/steps';

/** Covers an account name that offends too, which a bot cannot change. */
const STAND_IN = 'Renamed member';
const BURST_MS = BURST_SECONDS * 1_000;
const DAY_MS = 86_400_000;

/** Judges the name that a member is shown by. */
export function createNicknames({ core, client, pacer }: Bot, enforce: Enforce) {
  const handled = new LRUCache<string, true>({ max: 10_000 });
  /** Members just dealt with: messages already on their way still carry the old name. */
  const resting = new LRUCache<string, true>({ max: 10_000, ttl: BURST_MS });

  /** `event` names what showed the name: a replay of it must get the same. */
  async function check(guild: Guild, rules: Rules, { user, member }: Required<Person>, event: string) {
    const accountName = user.global_name ?? user.username;
    const name = member.nick ?? accountName;
    const who = `${guild.id}/${user.id}`;
    if (name === STAND_IN || resting.has(who) || !(await core.rules.offends(rules, name))) return;

    const { settings } = rules;
    const obstacle = memberObstacle(guild, user.id, member.roles, 'ManageNicknames');
    // A name that stays would offend again with every message: it is logged once a day, without a strike.
    const stays = settings.log_only || obstacle !== undefined;
    const key = `nickname:${user.id}:${stays ? `day ${Math.floor(Date.now() / DAY_MS)}` : event}`;
    const isHandled = () => resting.has(who) || handled.has(`${guild.id}/${key}`);
    if (isHandled()) return;
    const finding = await core.rules.inspect(rules, [{ context: 'nickname', text: name }]);
    // Another message of theirs may have got here meanwhile.
    if (!finding || isHandled()) return;
    handled.set(`${guild.id}/${key}`, true);
    if (!stays) resting.set(who, true);

    async function rename() {
      const body = { nick: (await core.rules.offends(rules, accountName)) ? STAND_IN : null };
      pacer.urgent();
      try {
        await client.rest.patch(Routes.guildMember(guild.id, user.id), {
          body,
          reason: REMOVAL_REASON,
        });
      } catch (error) {
        // The name stays, and must not earn a strike with each message.
        resting.set(who, true, { ttl: DAY_MS / 24 });
        throw error;
      }
    }
    const removal = settings.log_only ? undefined : attempt('rename', obstacle, rename);
    // An account name was not chosen for this server, and may be the member's real one.
    const strike = !stays && Boolean(member.nick);
    const offence = { guild, user, member, rules, finding, key, postedAt: new Date(), strike, removal };
    await enforce(offence);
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
      if (findExemption(rules, speakerOf(guild, user.id, member.roles), [])) return;
      await check(guild, rules, { user, member }, `at ${Math.floor(Date.now() / BURST_MS)}`);
    },
  };
}

export type Nicknames = ReturnType<typeof createNicknames>;
