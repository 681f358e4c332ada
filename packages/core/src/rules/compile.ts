import { createFilter, createFilterAsync, type Filter } from '@profanity/filter-engine';
import type { GuildConfig } from '../shared';
import { runInSlices, type Steps } from '../slices';
import { Pattern } from './patterns';
import type { Matchers } from './scan';

/** A guild's configuration, ready to judge messages. */
export type Rules = GuildConfig & Matchers;

/** Most guilds have no words of their own. They share a filter, and so its token cache. */
const shared = new Map<string, Filter>();

async function filterFor({ settings, custom_words: words, allowed_words: allow }: GuildConfig) {
  const options = {
    minSeverity: settings.strictness,
    categories: settings.categories,
    builtIn: settings.built_in_list,
  };
  if (words.length || allow.length) return createFilterAsync({ ...options, words, allow });
  const key = JSON.stringify(options);
  const filter = shared.get(key) ?? createFilter(options);
  shared.set(key, filter);
  return filter;
}

function* compilePatterns(sources: string[]): Steps<Pattern[]> {
  const patterns: Pattern[] = [];
  for (const source of sources) {
    patterns.push(new Pattern(source));
    yield;
  }
  return patterns;
}

/** In slices, since the longest lists take a second, and other servers' messages cannot wait for that. */
export async function compileRules(config: GuildConfig): Promise<Rules> {
  const filter = await filterFor(config);
  return { ...config, filter, compiledPatterns: await runInSlices(compilePatterns(config.patterns)) };
}
