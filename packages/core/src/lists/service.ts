import { withAdditions } from '../config/additions';
import { checkConfig } from '../config/check';
import { readConfig } from '../config/store';
import type { Context } from '../context';
import type { Directory } from '../guilds/directory';
import { patternWarning } from '../rules/patterns';
import type { RulesService } from '../rules/service';
import {
  type Actor,
  additionsOf,
  among,
  appliesEverywhere,
  checkFileSize,
  chosenList,
  contentIn,
  diffConfig,
  ENTRY_FIELDS,
  type Entries,
  findList,
  type GuildConfig,
  type Impact,
  isHarmful,
  isRefusal,
  LIMITS,
  type ListContent,
  type ListPreview,
  mapEntries,
  noContent,
  type Reading,
  summarise,
  type Target,
  type WordList,
  type WordPreview,
  without,
  withoutEntries,
  withoutWildcards,
} from '../shared';
import { readOwnRules } from './automod';
import { measureImpact } from './preview/measure';
import type { ListSource } from './read';

/** What entries would do, before anything is stored. `core.config` stores them. */
export function createListService(context: Context, directory: Directory, rules: RulesService) {
  const { sql, worker } = context;
  const harms = new WeakMap<ListContent, Promise<Impact>>();

  /** Under the server's allow list, and any allowed words that come with the entries. */
  function measure(guildId: string, config: GuildConfig, entries: Entries, most?: number) {
    const allowed_words = [...new Set([...config.allowed_words, ...entries.allowed_words])];
    return measureImpact(
      worker,
      guildId,
      { ...entries, allowed_words, languages: config.settings.languages },
      most,
    );
  }

  /** In AutoMod an allowed word overrules its own rule. On the main list it overrules everything. */
  async function findLoosening(guildId: string, { allowed_words, custom_words }: Entries): Promise<string[]> {
    if (!allowed_words.length) return [];
    const current = await rules.require(guildId);
    const imported = new Set(custom_words);
    const loosening: string[] = [];
    for (const entry of without(allowed_words, current.allowed_words)) {
      const isWildcard = entry !== withoutWildcards(entry);
      if (isWildcard || imported.has(entry) || (await rules.offends(current, entry))) loosening.push(entry);
    }
    return loosening;
  }

  /** Refuses whatever storing the entries would refuse. Only an import into the allow list may loosen the main list. */
  async function toPreview(
    guildId: string,
    list: WordList,
    { grades, ...reading }: Reading,
    targets: Target[],
  ): Promise<ListPreview> {
    const mayLoosen = list === 'allowed' || targets.every(({ name }) => name !== undefined);
    const loosening = mayLoosen ? [] : await findLoosening(guildId, reading.entries);
    const entries = { ...reading.entries, allowed_words: without(reading.entries.allowed_words, loosening) };
    const config = await readConfig(sql, guildId);
    const { strictness, languages } = config.settings;
    const words = entries.custom_words;
    const built_in = words.length ? await worker.run(guildId, 'findBuiltInGrades', words, languages) : [];
    const grading = { level: strictness, built_in, own: grades };
    const additions = additionsOf({ targets, grading }, entries, 'ungraded');
    const next = withAdditions(config, additions);
    checkConfig(next, diffConfig(config, next));

    const lists = additions.map((added) => ({
      added,
      before: added.name === undefined ? config : (findList(config, added.name) ?? noContent()),
      after: contentIn(next, added.name),
      scope: chosenList(next, added.name),
    }));
    const fresh = lists.flatMap(({ added, before }) =>
      ENTRY_FIELDS.flatMap((field) => without(added[field], before[field])),
    );
    const overruled = lists.flatMap(({ added, after }) =>
      among(added.custom_words, [...next.allowed_words, ...after.allowed_words]),
    );
    const inMainToo = lists.flatMap(({ added, scope }) =>
      scope && !appliesEverywhere(scope)
        ? among([...added.custom_words, ...added.patterns], [...config.custom_words, ...config.patterns])
        : [],
    );
    const warnings = entries.patterns.flatMap((pattern) => patternWarning(pattern) ?? []);
    if (inMainToo.length)
      warnings.push(
        `These are on the main list too, so the scope will not spare them: ${summarise(inMainToo)}.`,
      );
    const allowed_words = [...new Set(lists.flatMap(({ after }) => after.allowed_words))];
    return {
      ...reading,
      entries,
      existing: without(Object.values(entries).flat(), fresh),
      overruled,
      loosening,
      warnings,
      grading,
      targets,
      ...(await measure(guildId, config, { ...entries, allowed_words })),
    };
  }

  async function impact(guildId: string, given: Partial<Entries>, name?: string, most?: number) {
    const entries = await worker.run(guildId, 'normalise', given);
    const config = await rules.requireConfig(guildId);
    const own = (name !== undefined && findList(config, name)?.allowed_words) || [];
    const allowed_words = [...own, ...entries.allowed_words];
    return { entries, ...(await measure(guildId, config, { ...entries, allowed_words }, most)) };
  }

  return {
    /** Reads a file or typed text for a list, and measures what it holds. `omit` is blocked entries to leave out. */
    async read(
      guildId: string,
      source: ListSource,
      { omit = [], name, scope }: Pick<Target, 'name' | 'scope'> & { omit?: string[] } = {},
    ): Promise<ListPreview> {
      checkFileSize(source.content.length);
      const target = scope
        ? { name, scope }
        : { name: chosenList(await readConfig(sql, guildId), name)?.name };
      const reading = await worker.run(guildId, 'readList', source);
      const entries = withoutEntries(reading.entries, omit);
      return toPreview(guildId, source.list, { ...reading, entries }, [target]);
    },

    /** Reads the server's own keyword rules from Discord. Undefined when the bot lacks Manage Server. */
    async readAutoMod(guildId: string, actor: Actor) {
      const found = await readOwnRules(context, directory, guildId, actor);
      return (
        found && { ...found.about, ...(await toPreview(guildId, 'blocked', found.reading, found.targets)) }
      );
    },

    /** For entries that are already split, under the allowed words of the named list too. */
    impact: async (guildId: string, entries: Partial<Entries>, name?: string): Promise<Impact> => {
      const { entries: _, ...measured } = await impact(guildId, entries, name);
      return measured;
    },

    /** A preview of every entry, in the order given. */
    async previewEach(guildId: string, kind: WordPreview['kind'], given: string[], name?: string) {
      const field = kind === 'word' ? 'custom_words' : 'patterns';
      const { entries, previews, ordinary_share } = await impact(
        guildId,
        { [field]: given },
        name,
        LIMITS.words,
      );
      const known = new Map(previews.map((preview) => [preview.word, preview]));
      const harmless = { kind, ordinary_share: 0, disguises: [], ordinary: [], ordinary_total: 0 };
      return {
        ordinary_share,
        warnings: entries.patterns.flatMap((pattern) => patternWarning(pattern) ?? []),
        previews: entries[field].map((word) => known.get(word) ?? { word, ...harmless }),
      };
    },

    /** What a stored list does, if it is harmful. It is measured once for each version of the configuration. */
    async harm(guildId: string, name?: string): Promise<Impact | null> {
      const config = await rules.requireConfig(guildId);
      const list = name === undefined ? config : findList(config, name);
      if (!list) return null;
      const measuring =
        harms.get(list) ??
        measure(
          guildId,
          config,
          mapEntries((field) => list[field]),
        );
      harms.set(list, measuring);
      try {
        const measured = await measuring;
        return isHarmful(measured) ? measured : null;
      } catch (error) {
        // A list that is too slow to measure will be so the next time too.
        if (!isRefusal(error) || error.code !== 'too_large') harms.delete(list);
        if (isRefusal(error)) return null;
        throw error;
      }
    },
  };
}

export type ListService = ReturnType<typeof createListService>;
