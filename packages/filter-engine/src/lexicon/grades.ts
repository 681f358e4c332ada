// How severe an entry is for one filter, whose own words may regrade the built-in ones.
import { foldEntry } from '../normalize/cells';
import type { Listed, Selection } from '../options';
import { SEVERITIES, type Severity } from '../types';
import type { Entry, Lexicon, Spelling } from './lexicon';

/** The most severe entry of which a word is a spelling. */
export function lookUp({ trie }: Lexicon, word: string): Entry | undefined {
  let worst: Entry | undefined;
  for (let spelling = trie.value(trie.follow(foldEntry(word))); spelling; spelling = spelling.other)
    if (!worst || spelling.entry.level > worst.level) worst = spelling.entry;
  return worst;
}

/** By folded word, the grades that the built-in list does not give already. */
export function ownGrades(words: readonly Listed[], builtIn: Lexicon): Map<string, Severity> {
  const grades = new Map<string, Severity>();
  for (const { word, severity } of words)
    if (severity && lookUp(builtIn, word)?.severity !== severity) grades.set(foldEntry(word), severity);
  return grades;
}

/** A grade for one of the `words` in which it was found comes first, then one for that form, then one for the entry. */
export function severityOf({ entry, key }: Spelling, { grades }: Selection, words: string[] = []): Severity {
  if (!grades?.size || entry.category === 'custom') return entry.severity;
  const graded = [...words, key, foldEntry(entry.word)].find((word) => grades.has(word));
  return (graded && grades.get(graded)) || entry.severity;
}

/** `severity` is the entry's for this filter. A category that always matches does not once it is graded down. */
export function isSevereEnough(entry: Entry, { minLevel, always }: Selection, severity: Severity): boolean {
  if (entry.category === 'custom') return entry.level >= minLevel;
  const level = SEVERITIES.indexOf(severity);
  return level >= minLevel || (level >= entry.level && always.includes(entry.category));
}

export const isCategorySelected = ({ category }: Entry, { categories }: Selection): boolean =>
  category === 'custom' || categories.includes(category);

export const isSelected = (entry: Entry, selection: Selection, severity = entry.severity): boolean =>
  isSevereEnough(entry, selection, severity) && isCategorySelected(entry, selection);
