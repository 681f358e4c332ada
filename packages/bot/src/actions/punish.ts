// What a timeout, a kick and a ban share.
import {
  PRODUCT_NAME,
  PUNISHMENTS,
  type PunishmentName,
  type Reason,
  type StoredStepCall,
} from '@bleep/core';
import type { RequestData, RouteLike } from 'discord.js';
import type { Bot } from '../context';
import type { Rest } from '../discord/api';
import type { MemberLookup } from '../discord/member-lookup';
import type { Member } from '../discord/members';
import { memberObstacle } from '../discord/obstacles';
import { failed } from '../discord/outcomes';
import { Cancelled } from '../discord/scheduler';
import { type Call, type Handler, priorityOf, restFor, type StoredCall } from './handler';

/** A punishment, at the moment that it is sent. */
export interface Sentence {
  guildId: string;
  userId: string;
  violationId: string;
  minutes?: number;
  /** For Discord's audit log. */
  reason: string;
  sentAt: Date;
}

export interface PunishmentRequest {
  method: keyof Rest;
  route(guildId: string, userId: string): RouteLike;
  request(sentence: Sentence): RequestData;
  /** For one that lapses. */
  end?(sentence: Sentence): Date;
  /** A reason why it would add nothing. */
  needless?(sentence: Sentence, member: Member | undefined): Reason | undefined;
  /** Whether a request whose answer was lost took effect. It is asked before any repeat. */
  tookEffect(sentence: Sentence, rest: Rest): Promise<boolean>;
}

export const memberOf = async (lookUp: MemberLookup, call: Call) =>
  call.live ? call.live.text.member : lookUp(call.guild.id, call.place.user_id, priorityOf(call));

export const obstacleTo = (action: PunishmentName, { guild, place }: Call, member: Member | undefined) =>
  memberObstacle(guild, place.user_id, member?.roles ?? [], PUNISHMENTS[action].permission);

/** For the audit log's entry of a lift. */
export const liftReason = ({ violation, requestedBy }: StoredStepCall<unknown>) =>
  violation.pardoned_by
    ? `Pardoned by ${violation.pardoned_by}`
    : `Lifted by ${requestedBy ?? 'a moderator'}`;

export function createPunish(
  bot: Bot,
  lookUp: MemberLookup,
  action: PunishmentName,
  punishment: PunishmentRequest,
): Handler<StoredCall> {
  return async (call) => {
    const { place, step, violation } = call;
    const sentenceAt = (sentAt: Date): Sentence => ({
      guildId: place.guild_id,
      userId: place.user_id,
      violationId: violation.id,
      minutes: step.data?.minutes,
      reason: `${PRODUCT_NAME}: strike ${violation.strike_count} for blocked words`,
      sentAt,
    });
    let sentence = sentenceAt(new Date(step.claimed_at ?? Date.now()));
    const done = () => ({ state: 'done', timeoutUntil: punishment.end?.(sentence) }) as const;
    if (
      step.claimed_at &&
      (await punishment.tookEffect(sentence, restFor(bot, call, { cancelReason: undefined })))
    )
      return done();

    const member = await memberOf(lookUp, call);
    const obstacle = obstacleTo(action, call, member);
    if (obstacle) return failed(obstacle);

    /** At its turn, so that a timeout that had to wait lasts its full time. */
    async function prepare() {
      sentence = sentenceAt(new Date());
      const refusal = await call.claim(sentence.sentAt);
      if (refusal) throw new Cancelled(refusal);
      return punishment.request(sentence);
    }
    const cancelReason = () => call.cancelReason() ?? punishment.needless?.(sentenceAt(new Date()), member);
    const route = punishment.route(place.guild_id, place.user_id);
    await restFor(bot, call, { cancelReason, prepare, onLimit: call.onLimit })[punishment.method](route);
    return done();
  };
}
