import { REVIEW_KINDS, severitySchema, VERDICTS } from '@bleep/core';
import { z } from 'zod';
import { requireRight } from '../auth/access';
import { byId, numberParam, oneOf } from './fields';
import { operation } from './operation';

/** The queue of what waits for a moderator. */
export const reviewOperations = {
  review: operation({
    route: 'GET /review',
    input: z.object({ kind: oneOf(REVIEW_KINDS), limit: numberParam }),
    access: 'moderator',
    doc: {
      note: 'The first `limit` open items: 100 by default, and at most 1,000. Deciding them brings the next',
      answer: '`items`, `total`',
    },
    async run({ core, guildId, actor }, query) {
      const { items, total } = await core.review.list(guildId, actor, query);
      return { items, total };
    },
  }),
  openMessage: operation({
    route: 'GET /review/:id/message',
    input: byId,
    access: 'moderator',
    doc: {
      note: 'Reads the message of a report or a retry from Discord',
      answer: '`state`: `present`, `gone` or `hidden`. If present, `content`, `extras`, `is_edited`',
    },
    run: ({ core, guildId, actor }, { id }) => core.review.openMessage(guildId, id, actor),
  }),
  decide: operation({
    route: 'POST /review/:id',
    body: 'json',
    input: z.strictObject({
      ...byId.shape,
      verdict: z.enum(VERDICTS, { error: 'must be "confirm" or "dismiss"' }),
      severity: severitySchema.optional(),
      allow: z.boolean({ error: 'must be true or false' }).optional(),
    }),
    access: 'moderator',
    doc: {
      note: '`severity` is for confirming a report or a retry. `allow`, for managers alone, allows the spelling of a doubtful match that is dismissed. An item that is decided already gets 409',
      answer:
        "`kind`, `verdict`; where they apply `entry`, `punishments`, `offers`, `erased`, `told`, and a pardon's fields",
    },
    run({ core, guildId, actor, access }, { id, ...answer }) {
      if (answer.allow) requireRight(access, 'manager');
      return core.review.decide(guildId, id, answer, actor);
    },
  }),
};
