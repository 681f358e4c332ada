import { z } from 'zod';
import { byId } from './fields';
import { operation } from './operation';

/** What a moderator sees of one member, and does about them. */
export const memberOperations = {
  member: operation({
    route: 'GET /members/:id',
    input: byId,
    access: 'moderator',
    doc: { answer: '`member`' },
    run: async ({ core, guildId }, { id }) => ({ member: await core.moderation.standing(guildId, id) }),
  }),
  adjustStrikes: operation({
    route: 'POST /members/:id/strikes',
    body: 'json',
    input: z.strictObject({ ...byId.shape, by: z.number({ error: 'must be a number' }) }),
    access: 'moderator',
    doc: {
      note: 'Adds so many strikes, or if `by` is negative removes the newest. It punishes nobody',
      answer: '`before`, `strikes`',
    },
    run: ({ core, guildId, actor }, { id, by }) => core.moderation.adjustStrikes(guildId, id, by, actor),
  }),
  resetStrikes: operation({
    route: 'DELETE /members/:id/strikes',
    input: byId,
    access: 'moderator',
    doc: { answer: '`before`, `strikes`' },
    run: ({ core, guildId, actor }, { id }) => core.moderation.resetStrikes(guildId, id, actor),
  }),
  liftTimeout: operation({
    route: 'DELETE /members/:id/timeout',
    input: byId,
    access: 'moderator',
    doc: { note: 'Only one that a violation earned', answer: '`lifted`, a step' },
    run: async ({ core, guildId, actor }, { id }) => ({
      lifted: await core.moderation.liftTimeout(guildId, id, actor),
    }),
  }),
  eraseMember: operation({
    route: 'DELETE /members/:id',
    input: byId,
    access: 'manager',
    doc: {
      note: 'Erases all that names that user in this server',
      answer: '`erased`, a count of log entries',
    },
    run: async ({ core, guildId, actor }, { id }) => ({
      erased: await core.moderation.eraseMember(guildId, id, actor),
    }),
  }),
};
