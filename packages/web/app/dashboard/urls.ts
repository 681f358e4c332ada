import type { Split, WordList } from '@bleep/core/shared';

const guildApi = (guildId: string) => `/api/guild/${guildId}`;

export const logExportUrl = (guildId: string, query: URLSearchParams) =>
  `${guildApi(guildId)}/logs/export?${query}`;
export const configExportUrl = (guildId: string) => `${guildApi(guildId)}/config/export`;
export const backupUrl = (guildId: string, id: string) => `${guildApi(guildId)}/backups/${id}`;

/** What the API calls each list. */
export const LIST_TYPES = { blocked: 'custom', allowed: 'allowed', patterns: 'pattern' } as const;

const queryOf = (params: Record<string, string | undefined>) =>
  new URLSearchParams(Object.entries(params).flatMap(([key, value]) => (value ? [[key, value]] : [])));

export const wordPreviewUrl = (guildId: string, list: WordList, name?: string, split?: Split) =>
  `${guildApi(guildId)}/words/import?${queryOf({ dry_run: '1', type: LIST_TYPES[list], list: name, split })}`;
export const listExportUrl = (guildId: string, name?: string) =>
  `${guildApi(guildId)}/words/export?${queryOf({ list: name })}`;
export const replayUrl = (guildId: string) => `${guildApi(guildId)}/replay`;

export function configImportUrl(
  guildId: string,
  step: 'preview' | 'import',
  omit: string[],
  previewId?: string,
) {
  const query = new URLSearchParams(omit.map((entry) => ['omit', entry]));
  if (previewId) query.set('preview_id', previewId);
  return `${guildApi(guildId)}/config/${step}?${query}`;
}
