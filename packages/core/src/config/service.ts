import type { Context } from '../context';
import type { Directory } from '../guilds/directory';
import {
  type Actor,
  CHANNEL_TYPES,
  type ListName,
  normaliseWords,
  Refusal,
  tidyWord,
  type WordList,
  without,
} from '../shared';
import { validate } from '../validate';
import { type Edit, editConfig } from './edit';
import { readHistory } from './history';
import { settingsPatchSchema } from './settings-schema';
import { readConfig } from './store';

const WORD_LISTS = { blocked: 'custom_words', allowed: 'allowed_words' } as const;

export interface ListResult {
  /** What was really added or removed. */
  changed: string[];
  /** What was already there, or was not there to remove. */
  unchanged: string[];
  /** The list afterwards. */
  items: string[];
}

export function createConfigService(context: Context, directory: Directory) {
  async function editList(
    guildId: string,
    list: ListName,
    asked: string[],
    next: (items: string[]) => string[],
    edit: Omit<Edit, 'apply'>,
  ): Promise<ListResult> {
    const { config, changes } = await editConfig(context, guildId, {
      ...edit,
      apply: (current) => ({ ...current, [list]: next(current[list]) }),
    });
    const changed = changes.flatMap((change) =>
      change.kind === 'list' ? [...change.added, ...change.removed] : [],
    );
    return { changed, unchanged: without(asked, changed), items: config[list] };
  }

  const add = (guildId: string, list: ListName, asked: string[], edit: Omit<Edit, 'apply'>) =>
    editList(guildId, list, asked, (items) => [...new Set([...items, ...asked])], edit);
  const remove = (guildId: string, list: ListName, asked: string[], actor: Actor) =>
    editList(guildId, list, asked, (items) => without(items, asked), { actor });

  function some(words: string[]): string[] {
    if (!words.length) throw new Refusal('invalid', 'Give at least one word.');
    return words;
  }

  return {
    /** Straight from the database; the defaults for a guild that has changed nothing. */
    get: (guildId: string) => readConfig(context.sql, guildId),

    history: (guildId: string, page?: number) => readHistory(context.sql, guildId, page),

    /** `patch` is any subset of the settings, unchecked. */
    async updateSettings(guildId: string, patch: unknown, actor: Actor) {
      const settings = validate(settingsPatchSchema, patch);
      const stored = (await readConfig(context.sql, guildId)).settings;
      for (const key of ['log_channel_id', 'export_channel_id'] as const) {
        const id = settings[key];
        // A stored channel that has since been deleted must not stop other settings from being saved.
        if (!id || id === stored[key]) continue;
        const channel = await directory.requireChannel(guildId, id);
        if (channel.type !== CHANNEL_TYPES.text)
          throw new Refusal('invalid', `#${channel.name} is not a text channel.`);
      }
      return editConfig(context, guildId, {
        actor,
        apply: (current) => ({ ...current, settings: { ...current.settings, ...settings } }),
      });
    },

    /** `words` are already split: see `parseWords`. */
    addWords: async (guildId: string, list: WordList, words: string[], actor: Actor, cause?: Edit['cause']) =>
      add(guildId, WORD_LISTS[list], some(normaliseWords(words)), { actor, cause }),

    removeWords: async (guildId: string, list: WordList, words: string[], actor: Actor) =>
      remove(guildId, WORD_LISTS[list], some([...new Set(words.map(tidyWord))].filter(Boolean)), actor),

    clearWords: (guildId: string, list: WordList, actor: Actor) =>
      editList(guildId, WORD_LISTS[list], [], () => [], { actor, backup: 'clear' }),

    async addBypassChannel(guildId: string, channelId: string, actor: Actor) {
      await directory.requireChannel(guildId, channelId);
      return add(guildId, 'bypass_channels', [channelId], { actor });
    },

    async addBypassRole(guildId: string, roleId: string, actor: Actor) {
      if (roleId === guildId) {
        throw new Refusal(
          'invalid',
          '@everyone cannot be a bypass role: every member could then manage the bot.',
        );
      }
      await directory.requireRole(guildId, roleId);
      return add(guildId, 'bypass_roles', [roleId], { actor });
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
