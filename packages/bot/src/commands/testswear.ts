import {
  describeConsequence,
  describeExemption,
  describeLevel,
  type Explanation,
  MEMBER_TESTS,
  Refusal,
  truncate,
  verdictNameOf,
  verdictOf,
} from '@bleep/core';
import { userMention } from 'discord.js';
import { fetchChannel, lineageOf, speakerOf } from '../discord/members';
import { hasAccess, requireAccess } from '../interactions/access';
import { card, type Line } from '../interactions/replies';
import type { Handler, Reply } from '../interactions/types';
import { plain, showItem, wordList } from '../support/format';
import type { Translation } from '../translations';
import { inList } from './list-option';

const SHOWN_MATCHES = 5;
const SHOWN_SPARED = 3;

const short = (word: string) => `**${plain(truncate(word, 40))}**`;

function describeMatches(text: string, { matches, reasons }: Explanation): (string | false)[] {
  return [
    ...matches
      .slice(0, SHOWN_MATCHES)
      .map(({ word, start, end, layer, severity, category, confidence, list }) => {
        const typed = short(text.slice(start, end));
        if (layer === 'pattern') return `• ${typed} matched the pattern ${short(word)}${inList(list)}`;
        const reason = reasons.find((each) => each.start === start)?.reason ?? '';
        return `• ${typed} matched ${short(word)}${inList(list)}${list ? ',' : ''} in the ${layer} layer (${category}, ${severity}${confidence === 'doubtful' ? ', doubtful' : ''}). ${reason}`;
      }),
    matches.length > SHOWN_MATCHES && `• and ${matches.length - SHOWN_MATCHES} more`,
  ];
}

function describeSpared(text: string, { allowed, reasons, out_of_scope }: Explanation): string[] {
  const cancelled = [...new Set(allowed.map(({ word }) => word))];
  const spared = reasons
    .filter(({ verdict, rule }) => verdict === 'spared' && rule !== 'allow-list')
    .map(
      ({ word, start, end, reason }) =>
        `• ${short(text.slice(start, end))} was spared (entry: ${short(word)}). ${reason}`,
    );
  const lines = [...new Set(spared)];
  const elsewhere = new Set(
    out_of_scope.map(({ word, list }) => `• ${short(word)} is${inList(list)}, whose scope spares it here.`),
  );
  return [
    ...(cancelled.length > 0 ? [`The allow list let through: ${wordList(cancelled, 400)}`] : []),
    ...[...elsewhere].slice(0, SHOWN_SPARED),
    ...lines.slice(0, SHOWN_SPARED),
    ...(lines.length > SHOWN_SPARED ? [`• and ${lines.length - SHOWN_SPARED} more spared`] : []),
  ];
}

/** `who` is the author, as a mention. */
export function describeExplanation(
  message: string,
  explanation: Explanation,
  who: string,
  place?: Line,
): Reply {
  const { level, exemption, consequence } = explanation;
  const spared = describeSpared(message, explanation);
  if (!consequence) {
    const lines = spared.length > 0 ? spared : ["Nothing in it matches this server's lists."];
    return card(verdictOf(explanation), [...lines, describeLevel(level, showItem)], { color: 'good' });
  }

  const outcome = exemption
    ? `**Exempt:** it would stay here, because ${describeExemption(exemption, who, showItem)}.`
    : consequence.remedy
      ? describeConsequence(consequence)
      : '**Log-only mode:** it would be logged, and stay.';
  return card(
    verdictOf(explanation),
    [
      `Blocked words: ${wordList(explanation.blocked_words, 600)}`,
      place,
      ...describeMatches(message, explanation),
      ...spared,
      `\n${describeLevel(level, showItem)}`,
      outcome,
      consequence.masked && `Reposted as: ${plain(truncate(consequence.masked, 300))}`,
    ],
    { color: exemption || consequence.remedy === 'keep' ? 'warn' : 'bad' },
  );
}

/** Whether it would be removed, and not why: the reasons would show a way round the filter. */
function bareVerdict(t: Translation, explanation: Explanation): Reply {
  const consequence =
    explanation.exemption || !explanation.consequence?.remedy ? null : explanation.consequence;
  return card(t.test[verdictNameOf({ consequence })], [], { color: consequence ? 'bad' : 'good' });
}

export const testswear: Handler<'testswear'> = async (call, { message, user, channel: channelId }) => {
  const { core, guild } = call;
  if (user || channelId) await requireAccess(call, 'moderators');
  const moderates = await hasAccess(call, 'moderators');
  if (!moderates && !call.takeTest(`${guild.id}/${call.user.id}`)) {
    const { count, minutes } = MEMBER_TESTS;
    throw new Refusal('forbidden', call.t.test.tooMany(count, minutes));
  }
  const channel = channelId ? await fetchChannel(guild, channelId) : call.channel;
  if (channelId && !channel) throw new Refusal('not_found', 'The bot cannot see that channel.');
  const { id, roleIds = [] } = user ?? call.actor;
  const explanation = await core.rules.explain(guild.id, message, {
    channelIds: channel ? lineageOf(channel) : [],
    speaker: speakerOf(guild, id, roleIds),
  });
  return moderates
    ? describeExplanation(message, explanation, userMention(id))
    : bareVerdict(call.t, explanation);
};
