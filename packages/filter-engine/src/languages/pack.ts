import type { Words } from '../dictionary/dictionary';
import type { Contexts } from '../list/context-patterns';
import type { Group } from '../list/root';
import type { LanguagePack } from '../types';

/** All that the engine knows of a language. LANGUAGES.md says how to write one. */
export interface Pack extends LanguagePack {
  /** Its small letters beyond a to z. In its own words they are no disguise. */
  letters: string;
  /** Its roots, in order of rank. */
  groups(): Group[];
  /** How a stem changes before an ending, as pairs: with `g+e:gue`, "cag" and "e" make "cague". */
  joins?: string;
  /** Other ways to write its words, by ear or in another alphabet. Each is a set of pairs, applied together. */
  respellings: string[];
  /** For another alphabet than the Latin: each group is one of its letters, then what people type for it. */
  lookAlikes?: string;
  /** The words that people join to an insult, on either side. */
  partners: { before: string; after: string };
  /** Where an entry is an ordinary word or a name. */
  innocent: Contexts;
  /** Entries that are ordinary words except in these contexts. */
  hostile: Contexts;
  words: Words;
}
