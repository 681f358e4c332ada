import { createQuota, LIMITS, Refusal, truncate } from '@bleep/core';
import { attempt } from '../discord/outcomes';
import { controlId, post } from '../discord/post';
import { card, form, inlineFields } from '../interactions/replies';
import type { Call, Control, Handler, Reply } from '../interactions/types';
import { plain } from '../support/format';

/** Anyone may send feedback, and it lands in the operator's database and channel. */
const AN_HOUR = 10;
const withinQuota = createQuota(AN_HOUR, 3_600_000);

async function forward({ core, rest, guild, user }: Call, channelId: string, body: string, subject?: string) {
  const fields = inlineFields({
    From: `${plain(user.username)} (${user.id})`,
    Server: `${plain(guild.name)} (${guild.id})`,
  });
  const message = card(subject ? `Feedback: ${plain(truncate(subject, 100))}` : 'Feedback', [plain(body)], {
    fields,
  });
  const { reason } = await attempt(undefined, () => post(rest({ priority: 'log' }), channelId, message));
  if (reason) core.logger.warn({ channelId, reason }, 'Feedback was stored but not forwarded');
}

async function submit(call: Call, body: string, subject?: string): Promise<Reply> {
  const { core, guild, actor, options, tasks, t } = call;
  if (!withinQuota(`${guild.id}/${actor.id}`)) {
    throw new Refusal('conflict', t.feedback.tooMany(AN_HOUR));
  }
  await core.saveFeedback({ guildId: guild.id, user: actor, subject, body });
  if (options.feedbackChannelId)
    tasks.run('feedback', guild.id, forward(call, options.feedbackChannelId, body, subject));
  return card(t.feedback.thanks, [t.feedback.saved], { color: 'good' });
}

export const quickfeedback: Handler<'quickfeedback'> = (call, { message }) => submit(call, message);

export const feedback: Handler<'feedback'> = async ({ t }) =>
  form(controlId('feedback'), t.feedback.title, [
    { id: 'subject', label: t.feedback.subject, maxLength: 100, optional: true },
    {
      id: 'message',
      label: t.feedback.label,
      description: t.feedback.stored,
      maxLength: LIMITS.feedbackLength,
      long: true,
    },
  ]);

export const feedbackForm: Control = {
  access: undefined,
  run: (call, { fields }) => submit(call, fields?.message ?? '', fields?.subject),
};
