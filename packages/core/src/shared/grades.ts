import type { Severity } from '@profanity/filter-engine';

/** The lists whose entries can carry a severity, and the field of a configuration that holds those. */
export const GRADE_FIELDS = { custom_words: 'word_severities', patterns: 'pattern_severities' } as const;

export type GradedList = keyof typeof GRADE_FIELDS;
export const GRADED_LISTS = Object.keys(GRADE_FIELDS) as GradedList[];

/** An entry that is absent is ungraded: it matches at every level, and counts as strong. */
export type Grades = Record<(typeof GRADE_FIELDS)[GradedList], Record<string, Severity>>;

export interface GradeChange {
  entry: string;
  from: Severity | null;
  to: Severity | null;
}

export const isGraded = (list: string): list is GradedList => Object.hasOwn(GRADE_FIELDS, list);

/** An entry can be "constructor". */
export function gradeOf(grades: Grades, list: GradedList, entry: string): Severity | undefined {
  const field = grades[GRADE_FIELDS[list]];
  return Object.hasOwn(field, entry) ? field[entry] : undefined;
}

/** Null takes an entry's severity away. */
export function withGrades<Config extends Grades>(
  config: Config,
  list: GradedList,
  grades: [entry: string, severity: Severity | null][],
): Config {
  const field = GRADE_FIELDS[list];
  const all = new Map([...Object.entries(config[field]), ...grades]);
  return { ...config, [field]: Object.fromEntries([...all].filter(([, severity]) => severity)) };
}

/** A severity goes with its entry. */
export function withoutStrayGrades<Config extends Grades & Record<GradedList, string[]>>(
  config: Config,
): Config {
  return GRADED_LISTS.reduce((next, list) => {
    const listed = new Set(config[list]);
    const stray = Object.keys(config[GRADE_FIELDS[list]]).filter((entry) => !listed.has(entry));
    return withGrades(
      next,
      list,
      stray.map((entry) => [entry, null]),
    );
  }, config);
}

export function diffGrades(before: Grades, after: Grades, list: GradedList): GradeChange[] {
  const field = GRADE_FIELDS[list];
  return [...new Set([...Object.keys(before[field]), ...Object.keys(after[field])])]
    .map((entry) => ({
      entry,
      from: gradeOf(before, list, entry) ?? null,
      to: gradeOf(after, list, entry) ?? null,
    }))
    .filter(({ from, to }) => from !== to);
}
