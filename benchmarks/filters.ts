import { readFileSync } from 'node:fs';

export const ENGINE = '@profanity/filter-engine';

export type Test = (text: string) => boolean;
export interface Lists {
  words?: string[];
  allow?: string[];
  /** `false` leaves out the filter's own list. */
  builtIn?: boolean;
}

const unblank = (words: string[] = []) => words.filter((word) => word.trim() !== '');

/** How to load each filter and set it up as its README recommends. Ours is first. */
export const FILTERS: Record<string, () => Promise<(lists?: Lists) => Test>> = {
  async [ENGINE]() {
    const { createFilter } = await import('@profanity/filter-engine');
    return (lists) => createFilter(lists).test;
  },
  async obscenity() {
    const { RegExpMatcher, englishDataset, englishRecommendedTransformers, parseRawPattern } = await import(
      'obscenity'
    );
    return ({ words, allow = [], builtIn = true } = {}) => {
      const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
      const custom = unblank(words).map((word, index) => ({
        id: blacklistedTerms.length + index,
        pattern: parseRawPattern(word.toLowerCase().replace(/[[\]?|\\]/g, '\\$&')),
      }));
      const matcher = new RegExpMatcher({
        blacklistedTerms: [...(builtIn ? blacklistedTerms : []), ...custom],
        whitelistedTerms: [...whitelistedTerms, ...allow],
        ...englishRecommendedTransformers,
      });
      return (text) => matcher.hasMatch(text);
    };
  },
  async allprofanity() {
    const { AllProfanity } = await import('allprofanity');
    return ({ words, allow, builtIn = true } = {}) => {
      const filter = new AllProfanity({ silent: true });
      if (!builtIn) filter.clearList();
      if (words) filter.add(unblank(words));
      if (allow) filter.addToWhitelist(allow);
      return (text) => filter.check(text);
    };
  },
  async '@2toad/profanity'() {
    const { Profanity, profaneWords } = await import('@2toad/profanity');
    return ({ words, allow, builtIn = true } = {}) => {
      const filter = new Profanity();
      if (!builtIn) filter.removeWords(profaneWords.get('en') ?? []);
      if (words) filter.addWords(unblank(words));
      if (allow) filter.whitelist.addWords(allow);
      return (text) => filter.exists(text);
    };
  },
  async 'leo-profanity'() {
    const { default: filter } = await import('leo-profanity');
    // It has one global list, so only the latest set-up is valid.
    return ({ words, allow = [], builtIn = true } = {}) => {
      if (builtIn) filter.reset();
      else filter.clearList();
      filter.add(unblank(words));
      filter.remove(allow);
      return (text) => filter.check(text);
    };
  },
};

export function versionOf(name: string): string {
  return JSON.parse(readFileSync(new URL(`../node_modules/${name}/package.json`, import.meta.url), 'utf8'))
    .version;
}
