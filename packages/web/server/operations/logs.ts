import { ACTION_LABELS, type ActionTaken, EXPORT_FORMATS, STATS_RANGES } from '@bleep/core';
import { z } from 'zod';
import { byId, dateParam, idField, numberParam, oneOf, textParam, wordsField } from './fields';
import { Download, operation } from './operation';

const filters = z.object({
  channel: textParam,
  user: textParam,
  action: oneOf(Object.keys(ACTION_LABELS) as ActionTaken[]),
  status: oneOf(['appealed', 'pardoned']),
  hour: numberParam,
  tz: textParam,
  since: dateParam,
  until: dateParam,
});

/** The violation log, its figures, and what a moderator does about an entry or a member. */
export const logOperations = {
  logs: operation({
    route: 'GET /logs',
    input: filters.extend({ page: numberParam, limit: numberParam }),
    access: 'manager',
    doc: {
      note: '`limit` is 25 by default, and at most 1,000',
      answer: '`logs`, newest first; `page`, `pages`, `total`',
    },
    run: ({ core, guildId }, { tz: timeZone, ...filter }) => core.logs.list(guildId, { ...filter, timeZone }),
  }),
  exportLogs: operation({
    route: 'GET /logs/export',
    input: filters.extend({ format: oneOf(EXPORT_FORMATS) }),
    access: 'manager',
    costly: true,
    doc: {
      note: '`format` is `csv` (default), `detailed-csv` or `json`',
      answer: 'A download of every row that passes',
    },
    async run({ core, guildId }, { tz: timeZone, format = 'csv', ...filter }) {
      const { name, contentType, body } = await core.logs.export(guildId, format, { ...filter, timeZone });
      return new Download(name, contentType, body);
    },
  }),
  pardon: operation({
    route: 'POST /logs/:id/pardon',
    body: 'json',
    input: z.strictObject({
      id: idField,
      allow: z.union([z.boolean(), wordsField], { error: 'must be true, or a list of words' }).optional(),
    }),
    access: 'manager',
    doc: {
      note: '`allow` is optional: a list of forms to allow, or `true` when the entry is `exact`',
      answer: '`entry`, `repeated`, `allowed`, `lifted`',
    },
    run: ({ core, guildId, actor }, { id, allow }) =>
      core.moderation.pardon(guildId, id, actor, allow || undefined),
  }),
  eraseMember: operation({
    route: 'DELETE /members/:id',
    input: byId,
    access: 'manager',
    doc: {
      note: 'Erases all that names that user in this server',
      answer: '`erased`, a count of log entries',
    },
    run: async ({ core, guildId }, { id }) => ({ erased: await core.moderation.eraseMember(guildId, id) }),
  }),
  stats: operation({
    route: 'GET /stats',
    input: z.object({ range: oneOf(STATS_RANGES), tz: textParam }),
    access: 'manager',
    doc: {
      note: '`range` is `24h` (default), `7d`, `30d` or `1y`',
      answer: '`stats`, `series: [{ hour, count }]`',
    },
    run: ({ core, guildId }, { range, tz: timeZone }) => core.logs.stats(guildId, { range, timeZone }),
  }),
};
