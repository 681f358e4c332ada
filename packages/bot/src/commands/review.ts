// Reporting a message, and deciding an item of Review from chat.
import {
  describeConfirmation,
  describeErasureAnswer,
  formatShare,
  LEVELS,
  MANAGERS,
  REVIEW,
  Refusal,
  type ReviewResult,
  truncate,
  VERDICTS,
  type WordOffer,
} from '@bleep/core';
import { type APIMessage, userMention } from 'discord.js';
import { isReportable } from '../events/collect-text';
import { requireAccess } from '../interactions/access';
import { card, type Line } from '../interactions/replies';
import type { Call, Choice, Control, Reply } from '../interactions/types';
import { fitList, plain, spoiler } from '../support/format';
import { toStandingMessage } from '../text';

/** Beside them, a row of buttons has the one that declines. */
const OFFERS_SHOWN = 4;

/** The command in a message's right-click menu. */
export async function reportMessage(
  { core, client, channel, user, t }: Call,
  message: APIMessage,
): Promise<Reply> {
  const { report } = t;
  if (!channel || !isReportable(client, message)) throw new Refusal('invalid', report.notReportable);
  const state = await core.review.report(toStandingMessage(channel, message), user.id);
  if (state === 'own') throw new Refusal('invalid', report.own);
  if (state === 'too_many') throw new Refusal('forbidden', report.tooMany(REVIEW.reportsPerHour));
  return card(state === 'sent' ? report.sentTitle : report.repeatedTitle, [report[state]], { color: 'good' });
}

function toChoice({ list, word, severity }: WordOffer): Choice {
  const verb = list === 'allowed' ? 'Allow' : 'Block';
  return {
    label: `${verb} “${truncate(word, 60)}”`,
    style: 'Primary',
    async accept({ core, guild, actor }) {
      await core.config.addWords(guild.id, list, [word], actor, { severity });
      return card(`${verb}ed`, [`${spoiler(word)} is ${list} from now on.`], { color: 'good' });
    },
  };
}

function describeResult({ kind, verdict, entry, punishments, allowed, erased, told }: ReviewResult): Line[] {
  if (kind === 'erasure')
    return [
      erased === undefined ? 'Their data is kept.' : 'Their data is deleted.',
      plain(describeErasureAnswer(told)),
    ];
  if (!entry) return ['The message stays.'];
  const who = userMention(entry.user_id);
  if (verdict === 'confirm') return [`It counts against ${who}. ${describeConfirmation(entry, punishments)}`];
  return [
    `It does not count against ${who}.`,
    allowed?.length ? `Allowed from now on: ${fitList(allowed.map(spoiler), 1_500)}` : undefined,
  ];
}

export function answerWith(call: Call, result: ReviewResult): Reply {
  const offers = result.offers?.slice(0, OFFERS_SHOWN) ?? [];
  const shares = offers.map(
    ({ word, ordinary_share: share }) =>
      share !== undefined &&
      `Blocking ${spoiler(word)} would stop ${formatShare(share)} of ordinary messages.`,
  );
  const reply = card(
    result.verdict === 'confirm' ? 'Confirmed' : 'Dismissed',
    [...describeResult(result), ...shares],
    {
      color: 'good',
    },
  );
  const [first, ...others] = offers.map(toChoice);
  return first
    ? call.confirmations.offer(call, reply, { ...first, others, decline: 'Leave the lists' })
    : reply;
}

/** Its last argument is a severity, or `allow`. */
export const review: Control = {
  access: 'moderators',
  async run(call, { args: [id = '', chosen, option] }) {
    const verdict = VERDICTS.find((one) => one === chosen);
    if (!verdict) throw new Refusal('not_found', 'This version of the bot no longer has that.');
    const allow = option === 'allow';
    if (allow) await requireAccess(call, MANAGERS);
    const severity = LEVELS.find((one) => one === option);
    return answerWith(
      call,
      await call.core.review.decide(call.guild.id, id, { verdict, severity, allow }, call.actor),
    );
  },
};
