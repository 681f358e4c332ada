import type { Severity } from '@profanity/filter-engine';
import type { Context } from '../context';
import type { Directory } from '../guilds/directory';
import {
  type Actor,
  type Entries,
  entryNoun,
  gradesOfListed,
  isGraded,
  type ListName,
  noEntries,
  normaliseWords,
  Refusal,
  tidyWord,
  WORD_LISTS,
  type WordList,
  without,
} from '../shared';
import { runInSlices, type Sliced } from '../support/slices';
import { type Edit, type EditResult, editConfig, withAdded } from './edit';
import { openHistory, readHistory } from './history';
import { createSettingsEditor } from './settings-editor';
import { readConfig } from './store';
import { undoEdit } from './undo';

/** So few words are checked on the spot, which spares a pardon the start of a thread. */
const FEW_WORDS = 100;

export interface ListResult extends Pick<EditResult, 'historyId'> {
  /** What was really added or removed. */
  changed: string[];
  /** What was already there, or was not there to remove. */
  unchanged: string[];
  /** Entries whose severity changed. */
  graded: string[];
  /** The list afterwards. */
  items: string[];
}

function* storedForms(list: WordList, entries: string[]): Sliced<string[]> {
  const forms = new Set<string>();
  for (const entry of entries) {
    forms.add(list === 'patterns' ? entry : tidyWord(entry));
    yield;
  }
  return [...forms].filter(Boolean);
}

export function createConfigService(context: Context, directory: Directory) {
  async function editList(guildId: string, list: ListName, asked: string[], edit: Edit): Promise<ListResult> {
    const { config, changes, historyId } = await editConfig(context, guildId, edit);
    const lists = changes.filter((change) => change.kind === 'list');
    const changed = lists.flatMap(({ added, removed }) => [...added, ...removed]);
    const graded = lists.flatMap(gradesOfListed).map(({ entry }) => entry);
    return { changed, unchanged: without(asked, changed), graded, items: config[list], historyId };
  }

  const add = (guildId: string, list: ListName, asked: string[], actor: Actor) =>
    editList(guildId, list, asked, {
      actor,
      brings: { [list]: asked },
      apply: (current) => withAdded(current, { [list]: asked }),
    });
  const remove = (guildId: string, list: ListName, asked: string[], actor: Actor) =>
    editList(guildId, list, asked, {
      actor,
      apply: (current) => ({ ...current, [list]: without(current[list], asked) }),
    });

  function some(list: WordList, entries: string[]): string[] {
    if (!entries.length) throw new Refusal('invalid', `Give at least one ${entryNoun(list)}.`);
    return entries;
  }

  async function normalise(guildId: string, list: WordList, entries: string[]): Promise<string[]> {
    if (list !== 'patterns' && entries.length <= FEW_WORDS) return normaliseWords(entries);
    const name = WORD_LISTS[list];
    return (await context.worker.run(guildId, 'normalise', { [name]: entries }))[name];
  }

  return {
    /** Straight from the database; the defaults for a guild that has changed nothing. */
    get: (guildId: string) => readConfig(context.sql, guildId),

    history: (guildId: string, page?: number) => readHistory(context.sql, guildId, page),
    openHistory: (guildId: string, page?: number) => openHistory(context.sql, guildId, page),

    ...createSettingsEditor(context, directory),

    /**
     * `words` are already split: see `core.lists.read`. A `severity` grades them, those that are listed already too,
     * and null takes theirs away.
     */
    async addWords(
      guildId: string,
      list: WordList,
      words: string[],
      actor: Actor,
      { cause, severity }: { cause?: Edit['cause']; severity?: Severity | null } = {},
    ) {
      const name = WORD_LISTS[list];
      if (severity && !isGraded(name))
        throw new Refusal('invalid', 'An allowed word cannot have a severity.');
      const entries = some(list, await normalise(guildId, list, words));
      return editList(guildId, name, entries, {
        actor,
        cause,
        brings: { [name]: entries },
        apply: (current) => withAdded(current, { [name]: entries, severity }),
      });
    },

    removeWords: async (guildId: string, list: WordList, words: string[], actor: Actor) =>
      remove(guildId, WORD_LISTS[list], some(list, await runInSlices(storedForms(list, words))), actor),

    /** Takes a backup, then adds to several lists, all or nothing. */
    async importLists(guildId: string, given: Entries, actor: Actor, severity?: Severity) {
      const entries = await context.worker.run(guildId, 'normalise', given);
      const { changes, historyId } = await editConfig(context, guildId, {
        actor,
        cause: 'import',
        backup: 'import',
        brings: entries,
        apply: (current) => withAdded(current, { ...entries, severity }),
      });
      const added = changes.flatMap((change) =>
        change.kind === 'list' ? [[change.list, change.added]] : [],
      );
      return { added: { ...noEntries(), ...Object.fromEntries(added) } as Entries, historyId };
    },

    /** Takes a backup, then removes the entries that a repair names. */
    repair: (guildId: string, { custom_words, patterns }: Entries, actor: Actor) =>
      editConfig(context, guildId, {
        actor,
        backup: 'repair',
        apply: (current) => ({
          ...current,
          custom_words: without(current.custom_words, custom_words),
          patterns: without(current.patterns, patterns),
        }),
      }),

    undo: (guildId: string, historyId: string, actor: Actor) => undoEdit(context, guildId, historyId, actor),

    /** Takes a backup. Given the entries that the admin was `shown`, it leaves any that were added since. */
    clearWords(guildId: string, list: WordList, actor: Actor, shown?: string[]) {
      const name = WORD_LISTS[list];
      return editList(guildId, name, [], {
        actor,
        backup: 'clear',
        apply: (current) => ({ ...current, [name]: shown ? without(current[name], shown) : [] }),
      });
    },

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
