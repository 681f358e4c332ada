import type { Context } from '../context';
import type { Directory } from '../guilds/directory';
import { measureImpact } from '../lists/preview/measure';
import { requireRightToChange } from '../rights/config-changes';
import {
  type Actor,
  addedEntries,
  checkFileSize,
  chosenList,
  diffConfig,
  everyList,
  type ImportPreview,
  LIMITS,
  MAIN_LIST,
  mergeEntries,
  Refusal,
  without,
} from '../shared';
import { listBackups, openBackup, saveBackup } from './backups';
import { checkConfig } from './check';
import { editConfig, previewIdOf } from './edit';
import { writeConfigFile, writeListFile } from './file-format';
import { resolveIds } from './resolve-ids';
import { readConfig } from './store';

export interface LoadOptions {
  /** Blocked words and patterns to leave out. */
  omit?: string[];
  /** Of the preview that the admin agreed to. If the changes are others by now, nothing is applied. */
  previewId?: string;
}

/** Export, import, and the backups that make an import safe to try. */
export function createTransfer(context: Context, directory: Directory) {
  const { sql, worker } = context;

  /** Refuses whatever importing would refuse. */
  async function plan(guildId: string, bytes: Uint8Array, actor: Actor, { omit = [] }: LoadOptions = {}) {
    checkFileSize(bytes.length);
    const file = await worker.run(guildId, 'readConfigFile', bytes);
    if (Math.max(file.bypass_channels?.length ?? 0, file.bypass_roles?.length ?? 0) > LIMITS.bypasses) {
      throw new Refusal('too_large', `That file lists more than ${LIMITS.bypasses} channels or roles.`);
    }
    for (const list of [file.main, ...(file.lists ?? [])]) {
      if (list.custom_words) list.custom_words = without(list.custom_words, omit);
      if (list.patterns) list.patterns = without(list.patterns, omit);
    }
    const { apply, ...ids } = await resolveIds(directory, guildId, file);
    const current = await readConfig(sql, guildId);
    const next = apply(current);
    const changes = diffConfig(current, next);
    requireRightToChange(actor, current, next);
    checkConfig(next, changes);
    const added = {
      ...addedEntries(changes),
      allowed_words: mergeEntries(everyList(next)).allowed_words,
      languages: next.settings.languages,
    };
    const preview: ImportPreview = {
      changes,
      preview_id: previewIdOf(changes),
      ...ids,
      ...(await measureImpact(worker, guildId, added)),
    };
    return { apply, preview, brings: [file.main, ...(file.lists ?? [])] };
  }

  async function load(
    guildId: string,
    bytes: Uint8Array,
    actor: Actor,
    cause: 'import' | 'restore',
    options: LoadOptions = {},
  ) {
    const { preview, ...edit } = await plan(guildId, bytes, actor, options);
    const { changes, historyId } = await editConfig(context, guildId, {
      ...edit,
      actor,
      cause,
      backup: cause,
      previewId: options.previewId,
    });
    return { ...preview, changes, undo_id: historyId };
  }

  return {
    async export(guildId: string) {
      return writeConfigFile(guildId, await readConfig(sql, guildId), context.now());
    },

    /** Without a name, the main list. */
    async exportList(guildId: string, name?: string) {
      const config = await readConfig(sql, guildId);
      const list = chosenList(config, name);
      return writeListFile(list?.name ?? MAIN_LIST, list ?? config);
    },

    /** Refuses whatever `import` would refuse, and changes nothing. */
    preview: async (guildId: string, bytes: Uint8Array, actor: Actor, options?: LoadOptions) =>
      (await plan(guildId, bytes, actor, options)).preview,

    /** Takes a backup, then applies all or nothing. */
    import: (guildId: string, bytes: Uint8Array, actor: Actor, options?: LoadOptions) =>
      load(guildId, bytes, actor, 'import', options),

    backUp: async (guildId: string) => saveBackup(context, guildId, await readConfig(sql, guildId), 'manual'),

    /** Takes several guilds, so that the picker finds removed servers' exports in one look-up. */
    listBackups: (guildIds: readonly string[]) => listBackups(context, guildIds),

    openBackup: (guildId: string, id: string) => openBackup(context, guildId, id),

    async restoreBackup(guildId: string, id: string, actor: Actor, options?: LoadOptions) {
      const { text } = await openBackup(context, guildId, id);
      return load(guildId, Buffer.from(text), actor, 'restore', options);
    },
  };
}
