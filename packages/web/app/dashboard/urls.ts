const guildApi = (guildId: string) => `/api/guild/${guildId}`;

export const logExportUrl = (guildId: string, query: URLSearchParams) =>
  `${guildApi(guildId)}/logs/export?${query}`;
export const configExportUrl = (guildId: string) => `${guildApi(guildId)}/config/export`;
export const backupUrl = (guildId: string, id: string) => `${guildApi(guildId)}/backups/${id}`;
