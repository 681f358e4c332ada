import {
  appealOf,
  counted,
  everyPattern,
  REVIEW,
  Refusal,
  type Settings,
  stepsInForce,
  type Violation,
} from '@bleep/core';
import { channelMention, time, userMention } from 'discord.js';
import { buttonRow, controlId } from '../discord/post';
import { requireAccess } from '../interactions/access';
import { card, type Line } from '../interactions/replies';
import type { Call, Control, Handler, Reply } from '../interactions/types';
import { wordsForMember } from '../messages/member';
import { fitList } from '../support/format';
import { TRANSLATIONS, type Translation } from '../translations';
import { MINUTES } from '../translations/formats';

function describeRule({ warnings }: Translation, settings: Settings): string {
  const steps = stepsInForce(settings).map(({ strikes, action, minutes = 0 }) =>
    warnings.fromStrike(strikes, action === 'timeout' ? warnings.timeout(minutes) : warnings[action]),
  );
  const sentences = settings.ban_for_slurs
    ? [warnings.slurBans, steps.join(' ') || warnings.noOtherPunishment]
    : [steps.join(' ') || warnings.noPunishment];
  return [warnings.rule, ...sentences].join(' ');
}

function describeExpiry({ warnings }: Translation, { strike_expiry, strike_expiry_days }: Settings): string {
  if (strike_expiry === 'days') return warnings.expireAfter(strike_expiry_days * MINUTES.day);
  return strike_expiry === 'monthly' ? warnings.expireMonthly : warnings.expireNever;
}

/** It never names the moderator. */
function describeOwn(t: Translation, entry: Violation, patterns: string[]): string {
  const { timestamp, channel_id, hidden, strikes_added, pardoned_at } = entry;
  const appeal = pardoned_at ? 'granted' : appealOf(entry);
  const where = channel_id && !hidden ? ` ${t.direct.inChannel(channelMention(channel_id))}` : '';
  const facts = [
    time(new Date(timestamp), 'R') + where,
    fitList(wordsForMember(t, entry, patterns), 200, t) || (!hidden && t.warnings.removedByModerator),
    !pardoned_at && (strikes_added ? t.strikes(strikes_added) : t.warnings.noStrike),
    appeal && `**${t.warnings[appeal]}**`,
  ];
  return facts.filter(Boolean).join(' · ');
}

/** What a member sees of their own record, and can do about it. */
async function ownRecord({
  core,
  guild,
  actor,
  t,
}: Call): Promise<{ lines: Line[] } & Pick<Reply, 'components'>> {
  const [{ logs }, config, request] = await Promise.all([
    core.logs.seenBy(actor).list(guild.id, { user: actor.id, limit: REVIEW.ownViolations }),
    core.rules.requireConfig(guild.id),
    core.review.erasureRequest(guild.id, actor.id),
  ]);
  const appeals = logs.flatMap(({ id, appealed_at, pardoned_at }, index) => {
    const label = logs.length > 1 ? `${t.appeal.button} ${index + 1}` : t.appeal.button;
    return appealed_at || pardoned_at ? [] : [{ id: controlId('appeal', guild.id, id), label }];
  });
  const requestState = request?.declined_at
    ? t.erasure.turnedDown(time(request.declined_at, 'R'))
    : t.erasure.waiting;
  return {
    lines: [
      logs.length > 0 && `\n**${t.warnings.latest}**`,
      ...logs.map((entry, index) => `${index + 1}. ${describeOwn(t, entry, everyPattern(config))}`),
      request && `\n${requestState}`,
    ],
    components: [
      ...(appeals.length ? [buttonRow(...appeals)] : []),
      buttonRow({ id: controlId('erasure'), label: t.erasure.button }),
    ],
  };
}

export const warnings: Handler<'warnings'> = async (call, { user = call.user }) => {
  const { core, guild } = call;
  const isOwn = user.id === call.user.id;
  if (!isOwn) await requireAccess(call, 'moderators');
  const t = isOwn ? call.t : TRANSLATIONS.en;
  const strikes = await core.moderation.strikes(guild.id, user.id);
  const { settings } = await core.rules.requireConfig(guild.id);
  const own = isOwn ? await ownRecord(call) : undefined;
  const reply = card(t.warnings.title, [
    t.warnings.has(userMention(user.id), t.strikes(strikes)),
    describeRule(t, settings),
    describeExpiry(t, settings),
    ...(own?.lines ?? []),
  ]);
  return { ...reply, components: own?.components };
};

export const erasure: Control = {
  access: undefined,
  async run({ core, guild, user, t: { erasure } }) {
    const state = await core.review.requestErasure(guild.id, {
      id: user.id,
      name: user.username,
      avatar: user.avatar,
    });
    if (state === 'too_soon') throw new Refusal('conflict', erasure.tooSoon);
    return card(state === 'sent' ? erasure.sentTitle : erasure.waitingTitle, [erasure.sent], {
      color: 'good',
    });
  },
};

export const resetwarnings: Handler<'resetwarnings'> = async ({ core, guild, actor }, { user }) => {
  const { before: had } = await core.moderation.resetStrikes(guild.id, user.id, actor);
  if (!had) return card('Nothing changed', [`${userMention(user.id)} has no strikes.`]);
  const lines = [
    `Removed ${counted(had, 'strike')} from ${userMention(user.id)}. The log keeps its entries.`,
  ];
  return card('Strikes reset', lines, { color: 'good' });
};
