import type { Context } from '../context';
import type { Directory } from '../guilds/directory';
import { type Actor, type Paging, Refusal, without } from '../shared';
import { editConfig } from './edit';
import { openHistory, readHistory } from './history';
import { createListsEditor } from './lists-editor';
import { createSettingsEditor } from './settings-editor';
import { readConfig } from './store';
import { undoEdit } from './undo';
import { createWordsEditor, toListResult } from './words-editor';

type Bypasses = 'bypass_channels' | 'bypass_roles';

export function createConfigService(context: Context, directory: Directory) {
  async function add(guildId: string, list: Bypasses, asked: string[], actor: Actor) {
    const result = await editConfig(context, guildId, {
      actor,
      brings: [{ [list]: asked }],
      apply: (current) => ({ ...current, [list]: [...new Set([...current[list], ...asked])] }),
    });
    return toListResult(result, asked, result.config[list]);
  }

  async function remove(guildId: string, list: Bypasses, asked: string[], actor: Actor) {
    const result = await editConfig(context, guildId, {
      actor,
      apply: (current) => ({ ...current, [list]: without(current[list], asked) }),
    });
    return toListResult(result, asked, result.config[list]);
  }

  return {
    /** Straight from the database; the defaults for a guild that has changed nothing. */
    get: (guildId: string) => readConfig(context.sql, guildId),

    history: (guildId: string, paging?: Paging) => readHistory(context.sql, guildId, paging),
    openHistory: (guildId: string, page?: number) => openHistory(context.sql, guildId, { page }),

    ...createSettingsEditor(context, directory),
    ...createWordsEditor(context, directory),
    ...createListsEditor(context, directory),

    undo: (guildId: string, historyId: string, actor: Actor) => undoEdit(context, guildId, historyId, actor),

    async addBypassChannel(guildId: string, channelId: string, actor: Actor) {
      await directory.requireChannel(guildId, channelId);
      return add(guildId, 'bypass_channels', [channelId], actor);
    },

    async addBypassRole(guildId: string, roleId: string, actor: Actor) {
      if (roleId === guildId) {
        throw new Refusal(
          'invalid',
          '@everyone cannot be a bypass role: every member could then manage the bot.',
        );
      }
      await directory.requireRole(guildId, roleId);
      return add(guildId, 'bypass_roles', [roleId], actor);
    },

    /** Also removes the id of a channel that has been deleted. */
    async removeBypassChannel(guildId: string, channelId: string, actor: Actor) {
      const result = await remove(guildId, 'bypass_channels', [channelId], actor);
      if (!result.changed.length) await directory.requireChannel(guildId, channelId);
      return result;
    },

    async removeBypassRole(guildId: string, roleId: string, actor: Actor) {
      const result = await remove(guildId, 'bypass_roles', [roleId], actor);
      if (!result.changed.length) await directory.requireRole(guildId, roleId);
      return result;
    },
  };
}

export type ConfigService = ReturnType<typeof createConfigService>;
