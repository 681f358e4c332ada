import { createFilter, type LanguagePack } from '@profanity/filter-engine';
import { type BuiltInGrade, withoutWildcards } from '../../shared';

/** For each entry that the built-in list knows, as a spelling of its own or as a disguise, how it is graded there. */
export function findBuiltInGrades(entries: string[], languages: LanguagePack[]): BuiltInGrade[] {
  const filter = createFilter({ minSeverity: 'mild', languages });
  return entries.flatMap((entry): BuiltInGrade[] => {
    const word = withoutWildcards(entry);
    const matches = filter.scan(word).filter(({ confidence }) => confidence === 'certain');
    // A phrase may be worse than a word in it, but is never less than a slur in it.
    const known =
      filter.lookUp(word) ??
      matches.find(({ severity, start, end }) => severity === 'severe' || end - start === word.length);
    return known ? [[entry, { severity: known.severity, category: known.category }]] : [];
  });
}
