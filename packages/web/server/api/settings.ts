import { type ExportedFile, type Settings, validate } from '@bleep/core';
import { z } from 'zod';
import { numberParam, repeatedParam } from './fields';
import { type ApiRoute, Download } from './route';

const historyQuery = z.object({
  page: numberParam.refine((page) => page === undefined || page > 0, 'must be a whole number from 1'),
});

const omitQuery = z.object({ omit: repeatedParam });

const download = ({ name, text }: ExportedFile) => new Download(name, 'application/json', text);

/** As JSON, with an `entries` array that is written as it is read. */
async function* withEntries(head: object, entries: AsyncIterable<object>): AsyncGenerator<string> {
  yield `${JSON.stringify(head).slice(0, -1)},"entries":[`;
  let separator = '';
  for await (const entry of entries) {
    yield separator + JSON.stringify(entry);
    separator = ',';
  }
  yield ']}';
}

function basics(settings: Settings) {
  const { enabled, action_type, timeout_after_swears, timeout_minutes, kick_after_swears, log_channel_id } =
    settings;
  return { enabled, action_type, timeout_after_swears, timeout_minutes, kick_after_swears, log_channel_id };
}

/** Settings, and the configuration as a whole: its file, its backups and its history. */
export const settingsRoutes: ApiRoute[] = [
  {
    method: 'get',
    path: '/settings',
    handle: async ({ core, guildId }) => ({
      success: true,
      settings: basics((await core.config.get(guildId)).settings),
    }),
  },
  {
    method: 'put',
    path: '/settings',
    body: 'json',
    async handle({ core, guildId, actor, body }) {
      await core.config.updateSettings(guildId, body, actor);
      return { success: true };
    },
  },
  {
    method: 'get',
    path: '/config',
    handle: async ({ core, guildId }) => ({ success: true, ...(await core.config.get(guildId)) }),
  },
  {
    method: 'get',
    path: '/config/export',
    handle: async ({ core, guildId }) => download(await core.transfer.export(guildId)),
  },
  {
    method: 'post',
    path: '/config/preview',
    body: 'file',
    costly: true,
    handle: async ({ core, guildId, query, bytes }) => ({
      success: true,
      ...(await core.transfer.preview(guildId, bytes, validate(omitQuery, query).omit)),
    }),
  },
  {
    method: 'post',
    path: '/config/import',
    body: 'file',
    costly: true,
    handle: async ({ core, guildId, actor, query, bytes }) => ({
      success: true,
      ...(await core.transfer.import(guildId, bytes, actor, validate(omitQuery, query).omit)),
    }),
  },
  {
    method: 'get',
    path: '/backups',
    withoutBot: true,
    handle: async ({ core, guildId }) => ({
      success: true,
      backups: await core.transfer.listBackups([guildId]),
    }),
  },
  {
    method: 'post',
    path: '/backups',
    costly: true,
    async handle({ core, guildId }) {
      await core.transfer.backUp(guildId);
      return { success: true, backups: await core.transfer.listBackups([guildId]) };
    },
  },
  {
    method: 'get',
    path: '/backups/:id',
    withoutBot: true,
    handle: async ({ core, guildId, id }) => download(await core.transfer.openBackup(guildId, id)),
  },
  {
    method: 'post',
    path: '/backups/:id/restore',
    costly: true,
    handle: async ({ core, guildId, actor, id }) => ({
      success: true,
      ...(await core.transfer.restoreBackup(guildId, id, actor)),
    }),
  },
  {
    method: 'get',
    path: '/history',
    async handle({ core, guildId, query }) {
      const { entries, ...paging } = await core.config.openHistory(
        guildId,
        validate(historyQuery, query).page,
      );
      return new Download(null, 'application/json', withEntries({ success: true, ...paging }, entries));
    },
  },
  {
    method: 'post',
    path: '/history/:id/undo',
    costly: true,
    handle: async ({ core, guildId, actor, id }) => ({
      success: true,
      changes: (await core.config.undo(guildId, id, actor)).changes,
    }),
  },
];
