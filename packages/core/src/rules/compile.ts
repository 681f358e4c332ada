import {
  createFilter,
  createFilterAsync,
  type Filter,
  type FilterOptions,
  type Severity,
} from '@profanity/filter-engine';
import { type GuildConfig, gradeOf, isAbove, levelsInUse, loadPacks } from '../shared';
import { runInSlices, type Sliced } from '../support/slices';
import { Pattern } from './patterns';
import type { Matchers } from './scan';

/** A guild's configuration, ready to judge messages. It has matchers for each level in use, the strictest first. */
export type Rules = GuildConfig & { matchers: Map<Severity, Matchers> };

/** Without a level, the strictest in use. */
export function matchersAt({ matchers }: Rules, level?: Severity): Matchers {
  const found = level ? matchers.get(level) : matchers.values().next().value;
  if (!found) throw new Error(`The level ${level} is not in use.`);
  return found;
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

function* compilePatterns(config: GuildConfig): Sliced<Pattern[]> {
  const patterns: Pattern[] = [];
  for (const source of config.patterns) {
    patterns.push(new Pattern(source, gradeOf(config, 'patterns', source)));
    yield;
  }
  return patterns;
}

/** In slices, since the longest lists take a second, and other servers' messages cannot wait for that. */
export async function compileRules(config: GuildConfig): Promise<Rules> {
  const { settings, custom_words, allowed_words } = config;
  const words = custom_words.map((word) => ({ word, severity: gradeOf(config, 'custom_words', word) }));
  const patterns = await runInSlices(compilePatterns(config));
  const languages = await loadPacks(settings.languages);
  const matchers: Rules['matchers'] = new Map();
  for (const minSeverity of levelsInUse(settings)) {
    const options = {
      minSeverity,
      categories: settings.categories,
      languages,
      builtIn: settings.built_in_list,
    };
    const builtIn = await builtInFilter(options);
    const hasLists = words.length || allowed_words.length;
    matchers.set(minSeverity, {
      filter: hasLists ? await createFilterAsync({ ...options, words, allow: allowed_words }) : builtIn,
      builtIn,
      compiledPatterns: patterns.filter(({ severity }) => !severity || !isAbove(minSeverity, severity)),
      allowed_words,
    });
  }
  return { ...config, matchers };
}
