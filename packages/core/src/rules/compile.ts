import { createFilter, type Filter } from '@profanity/filter-engine';
import type { GuildConfig } from '../shared';

/** A guild's configuration, ready to judge messages. */
export interface Rules extends GuildConfig {
  readonly filter: Filter;
}

/** Most guilds have no words of their own. They share a filter, and so its token cache. */
const shared = new Map<string, Filter>();

export function filterFor({ settings, custom_words: words, allowed_words: allow }: GuildConfig): Filter {
  const options = {
    minSeverity: settings.strictness,
    categories: settings.categories,
    builtIn: settings.built_in_list,
  };
  if (words.length || allow.length) return createFilter({ ...options, words, allow });
  const key = JSON.stringify(options);
  const filter = shared.get(key) ?? createFilter(options);
  shared.set(key, filter);
  return filter;
}

export function compileRules(config: GuildConfig): Rules {
  let filter: Filter | undefined;
  return {
    ...config,
    get filter() {
      filter ??= filterFor(config);
      return filter;
    },
  };
}
