import { ACTION_LABELS, type ActionTaken, EXPORT_FORMATS, STATS_RANGES, validate } from '@bleep/core';
import { z } from 'zod';
import { dateParam, numberParam, oneOf, textParam, wordsField } from './fields';
import { type ApiRoute, Download } from './route';

const filterQuery = z.object({
  channel: textParam,
  user: textParam,
  action: oneOf(Object.keys(ACTION_LABELS) as ActionTaken[]),
  status: oneOf(['appealed', 'pardoned']),
  hour: numberParam,
  tz: textParam,
  since: dateParam,
  until: dateParam,
});
const listQuery = filterQuery.extend({ page: numberParam, limit: numberParam });
const exportQuery = filterQuery.extend({ format: oneOf(EXPORT_FORMATS) });
const statsQuery = z.object({ range: oneOf(STATS_RANGES), tz: textParam });
const pardonBody = z.strictObject({
  allow: z.union([z.boolean(), wordsField], { error: 'must be true, or a list of words' }).optional(),
});

/** The violation log, its figures, and what a moderator does about an entry or a member. */
export const logRoutes: ApiRoute[] = [
  {
    method: 'get',
    path: '/logs',
    async handle({ core, guildId, query }) {
      const { tz: timeZone, ...filter } = validate(listQuery, query);
      return { success: true, ...(await core.logs.list(guildId, { ...filter, timeZone })) };
    },
  },
  {
    method: 'get',
    path: '/logs/export',
    costly: true,
    async handle({ core, guildId, query }) {
      const { tz: timeZone, format = 'csv', ...filter } = validate(exportQuery, query);
      const { name, contentType, body } = await core.logs.export(guildId, format, { ...filter, timeZone });
      return new Download(name, contentType, body);
    },
  },
  {
    method: 'post',
    path: '/logs/:id/pardon',
    body: 'json',
    handle: async ({ core, guildId, actor, id, body }) => ({
      success: true,
      ...(await core.moderation.pardon(guildId, id, actor, validate(pardonBody, body).allow || undefined)),
    }),
  },
  {
    method: 'get',
    path: '/stats',
    async handle({ core, guildId, query }) {
      const { range, tz: timeZone } = validate(statsQuery, query);
      return { success: true, ...(await core.logs.stats(guildId, { range, timeZone })) };
    },
  },
  {
    method: 'delete',
    path: '/members/:id',
    handle: async ({ core, guildId, id }) => ({
      success: true,
      erased: await core.moderation.eraseMember(guildId, id),
    }),
  },
];
