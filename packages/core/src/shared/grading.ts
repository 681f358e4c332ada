// The severities that imported entries get.
import type { Match, Severity } from '@profanity/filter-engine';
import { GRADE_FIELDS, GRADED_LISTS, type Grades, gradeOf } from './grades';
import type { ListContent } from './named-lists';
import { ALWAYS_FILTERED, isAbove, LEVEL_NAMES } from './policy/levels';
import { counted, summarise, without } from './text';
import { type Entries, mapEntries } from './words';

/** `auto` is the built-in list's severity for the words that it knows, and strong for the rest. */
export const GRADINGS = {
  auto: 'As the built-in list, else strong',
  mild: 'Mild',
  strong: 'Strong',
  severe: 'Severe',
  ungraded: 'Ungraded: strong, at every level',
} as const;

export type Grading = keyof typeof GRADINGS;

export type BuiltInGrade = [word: string, Pick<Match, 'severity' | 'category'>];

/** What a preview's severities are worked out from. */
export interface GradingFacts {
  /** The server's own. */
  level: Severity;
  /** The words that the built-in list knows. */
  built_in: BuiltInGrade[];
  /** Those of a list that was exported. They take the place of `auto`. */
  own?: Grades;
}

export function gradeEntries(
  entries: Entries,
  grading: Grading,
  { built_in, own }: Omit<GradingFacts, 'level'>,
): ListContent {
  const known = new Map(built_in);
  const content: ListContent = { ...entries, word_severities: {}, pattern_severities: {} };
  if (grading === 'ungraded') return content;
  for (const list of GRADED_LISTS) {
    const automatic = (entry: string) => (list === 'custom_words' && known.get(entry)?.severity) || 'strong';
    const grades = entries[list].flatMap((entry) => {
      const severity = grading !== 'auto' ? grading : own ? gradeOf(own, list, entry) : automatic(entry);
      return severity ? [[entry, severity] as const] : [];
    });
    content[GRADE_FIELDS[list]] = Object.fromEntries(grades);
  }
  return content;
}

export const gradingLabel = ({ own }: GradingFacts, grading: Grading) =>
  own && grading === 'auto' ? 'As in the exported list' : GRADINGS[grading];

/** What the severities of a preview's new entries lead to, in sentences. None if it blocks nothing new. */
export function describeGrading(
  preview: { grading: GradingFacts; existing: string[] },
  entries: Entries,
  grading: Grading,
): string[] {
  const { level, built_in } = preview.grading;
  const content = gradeEntries(
    mapEntries((field) => without(entries[field], preview.existing)),
    grading,
    preview.grading,
  );
  if (!content.custom_words.length && !content.patterns.length) return [];
  const known = new Map(built_in);
  const words = Object.entries(content.word_severities);
  const isLowered = ([word, grade]: [string, Severity]) =>
    isAbove(known.get(word)?.severity ?? 'mild', grade);
  const isAlwaysFiltered = (graded: [string, Severity]) =>
    ALWAYS_FILTERED.some((category) => category === known.get(graded[0])?.category) && !isLowered(graded);
  const unfiltered = [
    ...words.filter((one) => !isAlwaysFiltered(one)),
    ...Object.entries(content.pattern_severities),
  ]
    .filter(([, grade]) => isAbove(level, grade))
    .map(([entry]) => entry);
  const lowered = words.filter(isLowered).map(([word]) => word);
  const subject = `The server's level, ${LEVEL_NAMES[level]},`;
  return [
    unfiltered.length
      ? `${subject} leaves ${counted(unfiltered.length, 'entry', 'entries')} unfiltered: ${summarise(unfiltered, 5)}.`
      : `${subject} filters all of them.`,
    ...(lowered.length
      ? [`That lowers the built-in severity of ${counted(lowered.length, 'word')}: ${summarise(lowered, 5)}.`]
      : []),
  ];
}

export function countUngraded(list: ListContent): number {
  const graded = Object.keys(list.word_severities).length + Object.keys(list.pattern_severities).length;
  return list.custom_words.length + list.patterns.length - graded;
}
