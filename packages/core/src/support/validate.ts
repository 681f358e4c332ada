import type { z } from 'zod';
import { Refusal, truncate } from '../shared';

/** Parses outside input, or refuses it with a sentence that names the field. */
export function validate<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const sentences = result.error.issues.slice(0, 3).map((issue) => {
    const field = issue.path.map(String).join('.');
    return truncate(field ? `${field}: ${issue.message}` : issue.message, 200);
  });
  throw new Refusal('invalid', sentences.join('; '));
}

/** Row ids travel as strings; anything else would fail in SQL instead of being "not found". */
export function isRowId(id: string): boolean {
  return /^\d{1,18}$/.test(id);
}

/** PostgreSQL takes neither NUL nor half of a surrogate pair. */
export function storable(text: string): string {
  return text.replace(/[\0\p{Cs}]/gu, '\ufffd');
}
