import type { Split, WordList } from '@bleep/core/shared';

const guildApi = (guildId: string) => `/api/guild/${guildId}`;

export const logExportUrl = (guildId: string, query: URLSearchParams) =>
  `${guildApi(guildId)}/logs/export?${query}`;
export const configExportUrl = (guildId: string) => `${guildApi(guildId)}/config/export`;
export const backupUrl = (guildId: string, id: string) => `${guildApi(guildId)}/backups/${id}`;

/** What the API calls each list. */
export const LIST_TYPES = { blocked: 'custom', allowed: 'allowed', patterns: 'pattern' } as const;

export const wordPreviewUrl = (guildId: string, list: WordList, split?: Split) =>
  `${guildApi(guildId)}/words/import?dry_run=1&type=${LIST_TYPES[list]}${split ? `&split=${split}` : ''}`;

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
