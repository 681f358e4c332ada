import { type Decision, isDone, MASK, type Outcome } from '@bleep/core';
import { Routes } from 'discord.js';
import type { Bot } from '../context';
import type { MemberLookup } from '../discord/member-lookup';
import { type Member, type Person, unknownUser } from '../discord/members';
import { channelObstacle, memberObstacle } from '../discord/obstacles';
import { attempt, skipped } from '../discord/outcomes';
import { voiceOf } from '../messages/voice';
import { type DiscordText, decide } from '../text';
import { TRANSLATIONS } from '../translations';
import { type Call, channelOf, type Handler, REMOVAL_REASON as reason, restFor } from './handler';
import { memberOf } from './punish';

/** One of these covers an account name that offends too, which a bot cannot change. */
export const STAND_IN_NICKNAMES = Object.values(TRANSLATIONS).map((t) => t.standInNickname);
/** For a title that still matches once it is masked. */
export const STAND_IN_TITLE = MASK.repeat(4);

/** A bot may rename a thread twice in ten minutes. A longer wait than this for that limit defers the step. */
const SUBLIMIT_WAIT_MS = 2_000;
const ALREADY_RENAMED = skipped({ code: 'already_renamed' });

export const shownName = (user: Person['user'], member: Member | undefined) =>
  member?.nick ?? user.global_name ?? user.username;

/** Masks a thread's title, or resets a nickname. */
export function createRename(bot: Bot, lookUp: MemberLookup): Handler {
  const { core } = bot;

  /** A step that was resumed or deferred has no text, so the name that stands now is judged. */
  async function decisionOn(
    { live, guild }: Call,
    now: Omit<DiscordText, 'guild'>,
  ): Promise<Decision | undefined> {
    if (live) return live.decision;
    const { decision } = await decide(bot, await core.rules.require(guild.id), { ...now, guild });
    return decision?.remedy === 'rename' ? decision : undefined;
  }

  async function renameThread(call: Call): Promise<Outcome> {
    const channel = await channelOf(call);
    if (!channel?.isThread()) return skipped({ code: 'channel_gone' });
    const parts = [{ context: 'thread_title', text: channel.name } as const];
    const decision = await decisionOn(call, {
      kind: 'title',
      channel,
      user: unknownUser(call.place.user_id),
      parts,
    });
    const name = decision && (decision.masked ?? STAND_IN_TITLE);
    // A moderator who has opened it meanwhile has decided about the lock.
    const reopening =
      isDone(call.steps, 'lock') && channel.archived ? { archived: false, locked: false } : undefined;
    if (!name && !reopening) return ALREADY_RENAMED;
    const rest = restFor(bot, call, { sublimitWaitMs: SUBLIMIT_WAIT_MS });
    const outcome = await attempt(channelObstacle(channel, 'ManageThreads'), () =>
      rest.patch(Routes.channel(channel.id), { body: { name, ...reopening }, reason }),
    );
    return name || outcome.state !== 'done' ? outcome : ALREADY_RENAMED;
  }

  async function resetNickname(call: Call): Promise<Outcome> {
    const { guild, place, live } = call;
    const member = await memberOf(lookUp, call);
    const user = live?.text.user ?? member?.user ?? unknownUser(place.user_id);
    const parts = [{ context: 'nickname', text: shownName(user, member) } as const];
    const decision = await decisionOn(call, { kind: 'nickname', user, member, parts });
    if (!decision) return ALREADY_RENAMED;
    const accountOffends = await core.rules.nameOffends(
      decision.rules,
      shownName(user, undefined),
      decision.where,
    );
    const body = { nick: accountOffends ? voiceOf(guild, decision.rules).t.standInNickname : null };
    return attempt(memberObstacle(guild, user.id, member?.roles ?? [], 'ManageNicknames'), () =>
      restFor(bot, call).patch(Routes.guildMember(guild.id, user.id), { body, reason }),
    );
  }

  return (call) => (call.place.context === 'thread_title' ? renameThread(call) : resetNickname(call));
}
