import {
  createFilter,
  createFilterAsync,
  type Filter,
  type FilterOptions,
  type Severity,
} from '@profanity/filter-engine';
import {
  ALWAYS_FILTERED,
  everyList,
  type GuildConfig,
  gradeOf,
  isAbove,
  type ListContent,
  levelsInUse,
  loadPacks,
  mergeEntries,
  without,
} from '../shared';
import { runInSlices, type Sliced } from '../support/slices';
import { Pattern } from './patterns';
import type { Matchers, NamedMatchers, Where } from './scan';

/** A guild's configuration, ready to judge messages. It has matchers for each level in use, the strictest first. */
export type Rules = GuildConfig & { matchers: Map<Severity, Matchers> };

/** Without `where`, those that find whatever could offend from anyone anywhere. */
export function matchersAt({ matchers, lists }: Rules, where?: Where): Matchers {
  const found = where ? matchers.get(where.level) : matchers.values().next().value;
  if (!found) throw new Error(`The level ${where?.level} is not in use.`);
  return lists.length ? { ...found, where } : found;
}

/** Most guilds have no words of their own and no other language. They share a filter. */
const shared = new Map<string, Filter>();

async function builtInFilter(options: FilterOptions): Promise<Filter> {
  // Not kept, so that the engine frees a set of languages that no guild uses any more.
  if (options.languages?.length) return createFilterAsync(options);
  const key = JSON.stringify(options);
  const filter = shared.get(key) ?? createFilter(options);
  shared.set(key, filter);
  return filter;
}

function* compilePatterns(config: GuildConfig): Sliced<Map<ListContent, Pattern[]>> {
  const byList = new Map<ListContent, Pattern[]>();
  for (const list of everyList(config)) {
    const patterns: Pattern[] = [];
    for (const source of list.patterns) {
      patterns.push(new Pattern(source, gradeOf(list, 'patterns', source)));
      yield;
    }
    byList.set(list, patterns);
  }
  return byList;
}

/** Without those that the main list allows, which could never match. */
const gradedWords = (config: GuildConfig, list: ListContent) =>
  (list === config ? list.custom_words : without(list.custom_words, config.allowed_words)).map((word) => ({
    word,
    severity: gradeOf(list, 'custom_words', word),
  }));

/** In slices, since the longest lists take a second, and other servers' messages cannot wait for that. */
export async function compileRules(config: GuildConfig): Promise<Rules> {
  const { settings, allowed_words: allow, lists } = config;
  const words = gradedWords(config, config);
  const patterns = await runInSlices(compilePatterns(config));
  const common = {
    categories: settings.categories,
    languages: await loadPacks(settings.languages),
    builtIn: settings.built_in_list,
  };
  const anyWord = lists.some((list) => list.custom_words.length)
    ? await createFilterAsync({
        ...common,
        minSeverity: 'mild',
        words: mergeEntries(everyList(config)).custom_words,
        allow,
      })
    : undefined;

  const matchers: Rules['matchers'] = new Map();
  for (const minSeverity of levelsInUse(settings)) {
    const options = { ...common, minSeverity, always: minSeverity === 'severe' ? ALWAYS_FILTERED : [] };
    const atLevel = (list: ListContent) => ({
      compiledPatterns: (patterns.get(list) ?? []).filter(
        ({ severity }) => !severity || !isAbove(minSeverity, severity),
      ),
      allowed_words: list.allowed_words,
    });
    const named: NamedMatchers[] = [];
    for (const list of lists) {
      const own = { builtIn: false, words: gradedWords(config, list), allow: list.allowed_words };
      named.push({ list, filter: await createFilterAsync({ ...options, ...own }), ...atLevel(list) });
    }
    const builtIn = await builtInFilter(options);
    matchers.set(minSeverity, {
      filter: words.length || allow.length ? await createFilterAsync({ ...options, words, allow }) : builtIn,
      builtIn: { filter: builtIn, grades: config },
      ...atLevel(config),
      named,
      anyWord,
    });
  }
  return { ...config, matchers };
}
