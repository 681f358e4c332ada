import {
  ACTION_LABELS,
  type ActionTaken,
  EXPORT_FORMATS,
  LEVELS,
  LOG_STATUSES,
  STATS_RANGES,
} from '@bleep/core';
import { z } from 'zod';
import { requireRight } from '../auth/access';
import { byId, dateParam, idField, numberParam, oneOf, textParam, wordsField } from './fields';
import { Download, operation } from './operation';

const filters = z.object({
  q: textParam,
  word: textParam,
  severity: oneOf(LEVELS),
  channel: textParam,
  user: textParam,
  action: oneOf(Object.keys(ACTION_LABELS) as ActionTaken[]),
  status: oneOf(LOG_STATUSES),
  hour: numberParam,
  tz: textParam,
  since: dateParam,
  until: dateParam,
});

/** The violation log, its figures, and what a moderator does about an entry. */
export const logOperations = {
  logs: operation({
    route: 'GET /logs',
    input: filters.extend({ page: numberParam, limit: numberParam }),
    access: 'moderator',
    doc: {
      note: '`limit` is 25 by default, and at most 1,000',
      answer: '`logs`, newest first; `page`, `pages`, `total`',
    },
    run: ({ core, guildId, actor }, { tz: timeZone, ...filter }) =>
      core.logs.seenBy(actor).list(guildId, { ...filter, timeZone }),
  }),
  exportLogs: operation({
    route: 'GET /logs/export',
    input: filters.extend({ format: oneOf(EXPORT_FORMATS) }),
    access: 'moderator',
    costly: true,
    doc: {
      note: '`format` is `csv` (default), `detailed-csv` or `json`',
      answer: 'A download of every row that passes',
    },
    async run({ core, guildId, actor }, { tz: timeZone, format = 'csv', ...filter }) {
      const { name, contentType, body } = await core.logs
        .seenBy(actor)
        .export(guildId, format, { ...filter, timeZone });
      return new Download(name, contentType, body);
    },
  }),
  pardon: operation({
    route: 'POST /logs/:id/pardon',
    body: 'json',
    input: z.strictObject({
      id: idField,
      allow: z.union([z.boolean(), wordsField], { error: 'must be true, or a list of words' }).optional(),
      overrule: z.boolean({ error: 'must be true or false' }).optional(),
    }),
    access: 'moderator',
    doc: {
      note: 'Both are optional. `allow`, for managers alone, is a list of forms to allow, or `true` for its words as they were typed. An entry whose appeal was declined needs `overrule: true`',
      answer: '`entry`, `repeated`, `strikes_removed`, `allowed`, `lifted`, `timeout`, `told`',
    },
    run({ core, guildId, actor, access }, { id, allow, overrule }) {
      if (allow) requireRight(access, 'manager');
      return core.moderation.pardon(guildId, id, actor, { allow: allow || undefined, overrule });
    },
  }),
  undoPardon: operation({
    route: 'DELETE /logs/:id/pardon',
    input: byId,
    access: 'moderator',
    doc: {
      note: 'Gives the strikes back. What the pardon lifted, cancelled or allowed stays so',
      answer: '`entry`, `strikes_restored`, `told`',
    },
    run: ({ core, guildId, actor }, { id }) => core.moderation.undoPardon(guildId, id, actor),
  }),
  declineAppeal: operation({
    route: 'POST /logs/:id/decline',
    input: byId,
    access: 'moderator',
    doc: { note: 'Declines an open appeal. A pardon grants one', answer: '`entry`, `told`' },
    run: ({ core, guildId, actor }, { id }) => core.moderation.declineAppeal(guildId, id, actor),
  }),
  stats: operation({
    route: 'GET /stats',
    input: z.object({ range: oneOf(STATS_RANGES), tz: textParam }),
    access: 'moderator',
    doc: {
      note: '`range` is `24h` (default), `7d`, `30d` or `1y`',
      answer: '`stats`, `series: [{ hour, count }]`',
    },
    run: ({ core, guildId, actor }, { range, tz: timeZone }) =>
      core.logs.seenBy(actor).stats(guildId, { range, timeZone }),
  }),
};
