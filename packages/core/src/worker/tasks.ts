// The worker thread's entry: work whose time and memory depend on what an admin sends.

import { normaliseContent } from '../config/content-schema';
import { readConfigFile } from '../config/file-format';
import { findBuiltInGrades } from '../lists/preview/built-in-grades';
import { findImpact } from '../lists/preview/impact';
import { readList } from '../lists/read';
import { Collector } from '../lists/read/collector';
import { addKeywordLists, type KeywordLists } from '../lists/read/json';
import {
  type Addition,
  type Entries,
  isRefusal,
  type LanguageCode,
  loadPacks,
  mapEntries,
  type RefusalCode,
} from '../shared';

const TASKS = {
  readList,
  readConfigFile,

  findImpact: async (entries: Entries, most: number, languages: LanguageCode[]) =>
    findImpact(entries, most, await loadPacks(languages)),

  findBuiltInGrades: async (words: string[], languages: LanguageCode[]) =>
    findBuiltInGrades(words, await loadPacks(languages)),

  /** The rules together, and the entries of each. A skipped entry's `line` is its rule's place in the list. */
  readAutoModRules(rules: KeywordLists[]) {
    function read(some: KeywordLists[]) {
      const found = new Collector('blocked');
      for (const [index, rule] of some.entries()) addKeywordLists(rule, found, () => index + 1);
      return found.finish('automod');
    }
    return { reading: read(rules), byRule: rules.map((rule) => read([rule]).entries) };
  },

  normaliseAdditions: (additions: Addition[]): Addition[] =>
    additions.map((addition) => ({ ...addition, ...normaliseContent(addition) })),

  normalise(given: Partial<Entries>): Entries {
    const normal = normaliseContent(given);
    return mapEntries((field) => normal[field] ?? []);
  },
};

export type Tasks = typeof TASKS;
export type Outcome = { result: unknown } | { refusal: { code: RefusalCode; message: string } };

/** A refusal is passed as data, since an error loses its class and its code between threads. */
export default async function run({ name, args }: { name: keyof Tasks; args: unknown[] }): Promise<Outcome> {
  try {
    return { result: await Reflect.apply(TASKS[name], undefined, args) };
  } catch (error) {
    // As from a string of millions of escapes, which overflows the stack of a regular expression.
    if (error instanceof RangeError)
      return { refusal: { code: 'too_large', message: 'A value in that is far too long.' } };
    if (!isRefusal(error)) throw error;
    return { refusal: { code: error.code, message: error.message } };
  }
}
