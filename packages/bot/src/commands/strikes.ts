import {
  appealOf,
  counted,
  countStrikes,
  describeEscalation,
  describeExpiry,
  everyPattern,
  REVIEW,
  type Violation,
} from '@bleep/core';
import { channelMention, time, userMention } from 'discord.js';
import { buttonRow, controlId } from '../discord/post';
import { requireAccess } from '../interactions/access';
import { card, type Line } from '../interactions/replies';
import type { Call, Control, Handler, Reply } from '../interactions/types';
import { wordsForMember } from '../messages/member';
import { fitList } from '../support/format';

const APPEALS = { open: 'appeal waiting', declined: 'appeal declined', granted: 'pardoned' };

/** It never names the moderator. */
function describeOwn(entry: Violation, patterns: string[]): string {
  const { timestamp, channel_id, hidden, strikes_added, pardoned_at } = entry;
  const appeal = pardoned_at ? 'granted' : appealOf(entry);
  const facts = [
    time(new Date(timestamp), 'R') + (channel_id && !hidden ? ` in ${channelMention(channel_id)}` : ''),
    fitList(wordsForMember(entry, patterns), 200) || (!hidden && 'removed by a moderator'),
    !pardoned_at && countStrikes(strikes_added),
    appeal && `**${APPEALS[appeal]}**`,
  ];
  return facts.filter(Boolean).join(' · ');
}

/** What a member sees of their own record, and can do about it. */
async function ownRecord({
  core,
  guild,
  actor,
}: Call): Promise<{ lines: Line[] } & Pick<Reply, 'components'>> {
  const [{ logs }, config, request] = await Promise.all([
    core.logs.seenBy(actor).list(guild.id, { user: actor.id, limit: REVIEW.ownViolations }),
    core.rules.requireConfig(guild.id),
    core.review.erasureRequest(guild.id, actor.id),
  ]);
  const appeals = logs.flatMap(({ id, appealed_at, pardoned_at }, index) =>
    appealed_at || pardoned_at
      ? []
      : [
          {
            id: controlId('appeal', guild.id, id),
            label: logs.length > 1 ? `Appeal ${index + 1}` : 'Appeal',
          },
        ],
  );
  const requestState = request?.declined_at
    ? `was turned down ${time(request.declined_at, 'R')}`
    : 'is waiting';
  return {
    lines: [
      logs.length > 0 && '\n**Your latest violations**',
      ...logs.map((entry, index) => `${index + 1}. ${describeOwn(entry, everyPattern(config))}`),
      request && `\nYour request to delete your data ${requestState}.`,
    ],
    components: [
      ...(appeals.length ? [buttonRow(...appeals)] : []),
      buttonRow({ id: controlId('erasure'), label: 'Ask to delete my data' }),
    ],
  };
}

export const warnings: Handler<'warnings'> = async (call, { user = call.user }) => {
  const { core, guild } = call;
  const isOwn = user.id === call.user.id;
  if (!isOwn) await requireAccess(call, 'moderators');
  const strikes = await core.moderation.strikes(guild.id, user.id);
  const { settings } = await core.rules.requireConfig(guild.id);
  const own = isOwn ? await ownRecord(call) : undefined;
  const reply = card('Strikes', [
    `${userMention(user.id)} has **${counted(strikes, 'strike')}**.`,
    `This server's rule: ${describeEscalation(settings)}`,
    `Strikes expire: ${describeExpiry(settings)}.`,
    ...(own?.lines ?? []),
  ]);
  return { ...reply, components: own?.components };
};

export const erasure: Control = {
  access: undefined,
  async run({ core, guild, user }) {
    const state = await core.review.requestErasure(guild.id, {
      id: user.id,
      name: user.username,
      avatar: user.avatar,
    });
    const lines = [
      "The server's admins decide. You will be told by direct message, and /warnings shows how it stands.",
    ];
    return card(state === 'sent' ? 'Request sent' : 'Request waiting', lines, { color: 'good' });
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
