import type { Severity } from '@profanity/filter-engine';
import type { Context } from '../context';
import type { Directory } from '../guilds/directory';
import {
  type Actor,
  type Addition,
  addedEntries,
  chosenList,
  contentIn,
  type Entries,
  entryNoun,
  everyList,
  GRADED_LISTS,
  type GuildConfig,
  gradeEntries,
  gradeOf,
  gradesOfListed,
  isGraded,
  type ListContent,
  mapEntries,
  mergeEntries,
  normaliseWords,
  Refusal,
  tidyWord,
  WORD_LISTS,
  type WordList,
  withContent,
  withGrades,
  without,
  withoutEntries,
} from '../shared';
import { runInSlices, type Sliced } from '../support/slices';
import { withAdditions } from './additions';
import { type Edit, type EditResult, editConfig } from './edit';
import { requireScopeIds } from './require-ids';
import { readConfig } from './store';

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

/** `name` is that of a named list. Without it, the main list is meant. */
interface InList {
  name?: string;
}

export function toListResult(
  { changes, historyId }: EditResult,
  asked: string[],
  items: string[],
): ListResult {
  const lists = changes.filter((change) => change.kind === 'list');
  const changed = lists.flatMap(({ added, removed }) => [...added, ...removed]);
  const graded = lists.flatMap(gradesOfListed).map(({ entry }) => entry);
  return { changed, unchanged: without(asked, changed), graded, items, historyId };
}

function* storedForms(list: WordList, entries: string[]): Sliced<string[]> {
  const forms = new Set<string>();
  for (const entry of entries) {
    forms.add(list === 'patterns' ? entry : tidyWord(entry));
    yield;
  }
  return [...forms].filter(Boolean);
}

function some(list: WordList, entries: string[]): string[] {
  if (!entries.length) throw new Refusal('invalid', `Give at least one ${entryNoun(list)}.`);
  return entries;
}

const inList =
  (name: string | undefined, change: (list: ListContent) => ListContent) => (config: GuildConfig) =>
    withContent(config, chosenList(config, name)?.id, change);

const ungradedIn = (list: ListContent): Entries =>
  mapEntries((field) => (isGraded(field) ? list[field].filter((entry) => !gradeOf(list, field, entry)) : []));

/** Changes to the entries of the main list and the named ones. */
export function createWordsEditor(context: Context, directory: Directory) {
  const { sql, worker } = context;

  async function editWords(guildId: string, list: WordList, { name }: InList, asked: string[], edit: Edit) {
    const result = await editConfig(context, guildId, edit);
    return toListResult(result, asked, contentIn(result.config, name)[WORD_LISTS[list]]);
  }

  async function normalise(guildId: string, list: WordList, entries: string[]): Promise<string[]> {
    if (list !== 'patterns' && entries.length <= FEW_WORDS) return normaliseWords(entries);
    const field = WORD_LISTS[list];
    return (await worker.run(guildId, 'normalise', { [field]: entries }))[field];
  }

  return {
    /**
     * `words` are already split: see `core.lists.read`. A `severity` grades them, those that are listed already too,
     * and null takes theirs away.
     */
    async addWords(
      guildId: string,
      list: WordList,
      words: string[],
      actor: Actor,
      { name, cause, severity }: InList & { cause?: Edit['cause']; severity?: Severity | null } = {},
    ) {
      const field = WORD_LISTS[list];
      if (severity && !isGraded(field))
        throw new Refusal('invalid', 'An allowed word cannot have a severity.');
      const entries = some(list, await normalise(guildId, list, words));
      const apply = inList(name, (content) => {
        const next = { ...content, [field]: [...new Set([...content[field], ...entries])] };
        if (severity === undefined || !isGraded(field)) return next;
        return withGrades(
          next,
          field,
          entries.map((entry) => [entry, severity]),
        );
      });
      const brings = [{ name, [field]: entries }];
      return editWords(guildId, list, { name }, entries, { actor, cause, brings, apply });
    },

    async removeWords(guildId: string, list: WordList, words: string[], actor: Actor, { name }: InList = {}) {
      const field = WORD_LISTS[list];
      const entries = some(list, await runInSlices(storedForms(list, words)));
      const apply = inList(name, (content) => ({ ...content, [field]: without(content[field], entries) }));
      return editWords(guildId, list, { name }, entries, { actor, apply });
    },

    /** Takes a backup. Given the entries that the admin was `shown`, it leaves any that were added since. */
    clearWords(
      guildId: string,
      list: WordList,
      actor: Actor,
      { name, shown }: InList & { shown?: string[] } = {},
    ) {
      const field = WORD_LISTS[list];
      const apply = inList(name, (content) => ({
        ...content,
        [field]: without(content[field], shown ?? content[field]),
      }));
      return editWords(guildId, list, { name }, [], { actor, backup: 'clear', apply });
    },

    /** Takes a backup, then adds to several lists, all or nothing. */
    async importLists(guildId: string, given: Addition[], actor: Actor) {
      const additions = await worker.run(guildId, 'normaliseAdditions', given);
      for (const { scope } of additions) if (scope) await requireScopeIds(directory, guildId, scope);
      const { changes, historyId } = await editConfig(context, guildId, {
        actor,
        cause: 'import',
        backup: 'import',
        brings: additions,
        apply: (current) => withAdditions(current, additions),
      });
      return { added: addedEntries(changes), historyId };
    },

    /** Takes a backup, then removes the entries that a repair names. */
    repair: (guildId: string, { custom_words, patterns }: Entries, actor: Actor, { name }: InList = {}) =>
      editConfig(context, guildId, {
        actor,
        backup: 'repair',
        apply: inList(name, (list) => ({ ...list, ...withoutEntries(list, [...custom_words, ...patterns]) })),
      }),

    /** Gives each entry that has no severity the one that an import would. */
    async gradeUngraded(guildId: string, actor: Actor) {
      const config = await readConfig(sql, guildId);
      const ungraded = mergeEntries(everyList(config).map(ungradedIn));
      const built_in = await worker.run(
        guildId,
        'findBuiltInGrades',
        ungraded.custom_words,
        config.settings.languages,
      );
      const grades = gradeEntries(ungraded, 'auto', { built_in });
      const grade = <List extends ListContent>(list: List) =>
        GRADED_LISTS.reduce(
          (next, field) =>
            withGrades(
              next,
              field,
              ungradedIn(list)[field].map((entry) => [entry, gradeOf(grades, field, entry) ?? null]),
            ),
          list,
        );
      return editConfig(context, guildId, {
        actor,
        apply: (current) => ({ ...grade(current), lists: current.lists.map(grade) }),
      });
    },
  };
}
