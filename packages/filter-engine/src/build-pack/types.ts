import type { Contexts } from '../list/context-patterns';
import type { Group } from '../list/root';
import type { LanguagePack } from '../types';

/** What a pack's safe words are made from. */
export interface WordLists {
  /** The language's everyday words, the most frequent first. Its swear words may be among them. */
  ranked: Iterable<string>;
  /** A larger dictionary, with inflections and names. Only the words that would be flagged are kept. Default: none. */
  rare?: Iterable<string>;
  /** Everyday words that are spelled as an entry of another language, such as "slut" in Swedish. Default: none. */
  additions?: Iterable<string>;
  /** Words of those lists that are abuse. A `*` at the end stands for the rest of a word. Default: none. */
  removals?: Iterable<string>;
}

/** A language, as `buildPack` takes it. LANGUAGES.md has an example of each field. */
export interface PackDefinition {
  /** Its ISO 639 code. A filter has one pack for each code, the last that it was given. */
  code: string;
  /** Its small letters beyond a to z. Default: none. */
  letters?: string;
  /** Its swear words, the most important first. */
  groups: Group[];
  /** How a stem changes before an ending, as pairs. Default: it does not. */
  joins?: string;
  /** Other ways to write its most disguised words. Each is a set of pairs, applied together. Default: none. */
  respellings?: string[];
  /** For another alphabet than the Latin: each letter, then what people type for it. Default: none. */
  lookAlikes?: string;
  /** The words that people join to an insult, on either side, between spaces. Default: none. */
  partners?: { before: string; after: string };
  /** By entry, the contexts that spare it. Default: none. */
  innocent?: Contexts;
  /** By entry, the only contexts in which it matches. Default: none. */
  hostile?: Contexts;
  words: WordLists;
}

/** A word of the word lists, and the entry that it resembles. */
export interface DictionaryMatch {
  word: string;
  entry: string;
}

export interface BuiltPack {
  /** For the `languages` option. */
  pack: LanguagePack;
  /** The words of the word lists that the pack flags. Read them for innocent ones. */
  flagged: DictionaryMatch[];
  /** Those that resemble an entry and now overrule it. Read them for abuse. */
  vetoes: DictionaryMatch[];
}
