import { addHours } from 'date-fns';
import type { Context, Queryable } from '../context';
import { type ConfigBackup, type GuildConfig, RETENTION, Refusal } from '../shared';
import { createCipher } from '../support/cipher';
import { isRowId } from '../support/validate';
import { type ExportedFile, writeConfigFile } from './file-format';

type BackupContext = Pick<Context, 'cipher' | 'now'> & { sql: Queryable };

export const backupOwner = (guildId: string) => `config backup ${guildId}`;

/** A backup is an export, sealed: one format to keep readable. */
export async function saveBackup(
  { sql, cipher, now }: BackupContext,
  guildId: string,
  config: GuildConfig,
  reason: ConfigBackup['reason'],
): Promise<void> {
  const at = now();
  const days = reason === 'removal' ? RETENTION.removalExportDays : RETENTION.backupDays;
  const sealed = cipher.seal(writeConfigFile(guildId, config, at).text, backupOwner(guildId));
  await sql`
    insert into config_backups (guild_id, reason, sealed, created_at, expires_at)
    values (${guildId}, ${reason}, ${sealed}, ${at}, ${addHours(at, days * 24)})`;
}

interface Row {
  id: string;
  guild_id: string;
  reason: ConfigBackup['reason'];
  created_at: Date;
  expires_at: Date;
}

/** Newest first. */
export async function listBackups({ sql, now }: BackupContext, guildIds: readonly string[]) {
  const rows = await sql<Row[]>`
    select id, guild_id, reason, created_at, expires_at from config_backups
    where guild_id = any(${guildIds}::text[]) and expires_at > ${now()} order by id desc`;
  return rows.map((row): ConfigBackup & { guild_id: string } => ({
    ...row,
    created_at: row.created_at.toISOString(),
    expires_at: row.expires_at.toISOString(),
  }));
}

export async function openBackup(
  { sql, cipher, now }: BackupContext,
  guildId: string,
  id: string,
): Promise<ExportedFile> {
  const [row] = isRowId(id)
    ? await sql<{ sealed: string }[]>`
        select sealed from config_backups where guild_id = ${guildId} and id = ${id} and expires_at > ${now()}`
    : [];
  if (!row) throw new Refusal('not_found', 'That backup does not exist, or has expired.');
  const text = cipher.open(row.sealed, backupOwner(guildId));
  if (!text)
    throw new Refusal('conflict', 'That backup was made with another secret key, so it cannot be opened.');
  return { name: `bleep-config-${guildId}-backup-${id}.json`, text };
}

/** Whether some backup that has not expired needs another key than this one, or than none. It tries the oldest. */
export async function needsOtherKey(sql: Queryable, secretKey: string | undefined): Promise<boolean> {
  const [row] = await sql<{ guild_id: string; sealed: string }[]>`
    select guild_id, sealed from config_backups where expires_at > now() order by id limit 1`;
  if (!row) return false;
  return !secretKey || createCipher(secretKey).open(row.sealed, backupOwner(row.guild_id)) === undefined;
}
