// A list's entries and severities, as files and requests give them.
import { z } from 'zod';
import { normalisePatterns } from '../rules/patterns';
import { hasParts, type ListContent, normaliseWords, tidyWord } from '../shared';
import { severitySchema } from './settings-schema';

const words = z.array(z.union([z.string(), z.number().transform(String)], { error: 'must be text' }));

/** Read as a map, because a record would drop the entry "__proto__". */
export const gradesSchema = z
  .preprocess(
    (value) => (hasParts(value) ? new Map(Object.entries(value)) : value),
    z.map(z.string(), severitySchema, { error: 'must be an object of entries and severities' }),
  )
  .transform((grades) => Object.fromEntries(grades));

export const contentShape = {
  custom_words: words.optional(),
  allowed_words: words.optional(),
  patterns: words.optional(),
  word_severities: gradesSchema.optional(),
  pattern_severities: gradesSchema.optional(),
};

/** The parts that it is given, checked and in their stored form. */
export function normaliseContent(given: Partial<ListContent>): Partial<ListContent> {
  const { custom_words, allowed_words, patterns, word_severities, pattern_severities } = given;
  const tidied = Object.entries(word_severities ?? {}).map(([word, grade]) => [tidyWord(word), grade]);
  return {
    ...(custom_words && { custom_words: normaliseWords(custom_words) }),
    ...(allowed_words && { allowed_words: normaliseWords(allowed_words) }),
    ...(patterns && { patterns: normalisePatterns(patterns) }),
    ...(word_severities && { word_severities: Object.fromEntries(tidied) }),
    ...(pattern_severities && { pattern_severities }),
  };
}
