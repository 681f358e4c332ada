import { type ExportedFile, type Settings, validate } from '@bleep/core';
import { z } from 'zod';
import { numberParam } from './fields';
import { type ApiRoute, Download } from './route';

const historyQuery = z.object({
  page: numberParam.refine((page) => page === undefined || page > 0, 'must be a whole number from 1'),
});

const download = ({ name, text }: ExportedFile) => new Download(name, 'application/json', text);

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
    handle: async ({ core, guildId, bytes }) => ({
      success: true,
      ...(await core.transfer.preview(guildId, bytes)),
    }),
  },
  {
    method: 'post',
    path: '/config/import',
    body: 'file',
    costly: true,
    handle: async ({ core, guildId, actor, bytes }) => ({
      success: true,
      ...(await core.transfer.import(guildId, bytes, actor)),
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
    handle: async ({ core, guildId, query }) => ({
      success: true,
      ...(await core.config.history(guildId, validate(historyQuery, query).page)),
    }),
  },
];
