import type { Context } from '../context';
import type { Directory } from '../guilds/directory';
import { type Actor, diffConfig, type ImportPreview, LIMITS, Refusal } from '../shared';
import { listBackups, openBackup, saveBackup } from './backups';
import { checkConfig, editConfig } from './edit';
import { readConfigFile, writeConfigFile } from './file-format';
import { resolveIds } from './resolve-ids';
import { readConfig } from './store';

/** Export, import, and the backups that make an import safe to try. */
export function createTransfer(context: Context, directory: Directory) {
  const { sql } = context;

  function plan(guildId: string, bytes: Uint8Array) {
    const file = readConfigFile(bytes);
    if (Math.max(file.bypass_channels?.length ?? 0, file.bypass_roles?.length ?? 0) > LIMITS.bypasses) {
      throw new Refusal('too_large', `That file lists more than ${LIMITS.bypasses} channels or roles.`);
    }
    return resolveIds(directory, guildId, file);
  }

  async function load(guildId: string, bytes: Uint8Array, actor: Actor, cause: 'import' | 'restore') {
    const { apply, ...ids } = await plan(guildId, bytes);
    const { changes } = await editConfig(context, guildId, { actor, cause, backup: cause, apply });
    return { changes, ...ids } satisfies ImportPreview;
  }

  return {
    async export(guildId: string) {
      return writeConfigFile(guildId, await readConfig(sql, guildId), context.now());
    },

    /** Refuses whatever `import` would refuse, and changes nothing. */
    async preview(guildId: string, bytes: Uint8Array): Promise<ImportPreview> {
      const { apply, ...ids } = await plan(guildId, bytes);
      const current = await readConfig(sql, guildId);
      const next = apply(current);
      const changes = diffConfig(current, next);
      checkConfig(next, changes);
      return { changes, ...ids };
    },

    /** Takes a backup, then applies all or nothing. */
    import: (guildId: string, bytes: Uint8Array, actor: Actor) => load(guildId, bytes, actor, 'import'),

    backUp: async (guildId: string) => saveBackup(context, guildId, await readConfig(sql, guildId), 'manual'),

    /** Takes several guilds, so that the picker finds removed servers' exports in one look-up. */
    listBackups: (guildIds: readonly string[]) => listBackups(context, guildIds),

    openBackup: (guildId: string, id: string) => openBackup(context, guildId, id),

    async restoreBackup(guildId: string, id: string, actor: Actor) {
      const { text } = await openBackup(context, guildId, id);
      return load(guildId, Buffer.from(text), actor, 'restore');
    },
  };
}
