import { gradesSchema, LIMITS } from '@bleep/core';
import { z } from 'zod';

/** A JSON number has already lost an id's last digits. */
export const idField = z.string({ error: 'must be an id written as a string' });

export const noInput = z.object({});
export const byId = z.object({ id: idField });

/** Stops at the first item that is not text. A schema for each item would describe all 50,000 of them. */
export const wordsField = z
  .array(z.unknown(), { error: 'must be a list of words' })
  .transform((items, context) => {
    const at = items.findIndex((item) => typeof item !== 'string');
    if (at >= 0) context.addIssue({ code: 'custom', path: [at], message: 'must be text' });
    return items as string[];
  });

export const listField = z
  .enum(['custom', 'allowed', 'pattern'], { error: 'must be "custom", "allowed" or "pattern"' })
  .default('custom')
  .transform((type) => (({ custom: 'blocked', allowed: 'allowed', pattern: 'patterns' }) as const)[type]);

/** A named list. Left out, it is the main list. */
export const nameField = z
  .string({ error: "must be a list's name" })
  .nullish()
  .transform((name) => name ?? undefined);

const ids = z
  .array(idField, { error: 'must be a list of ids' })
  .max(LIMITS.scope, `must be at most ${LIMITS.scope} ids`);
export const scopeField = z.object({ only_channels: ids, except_channels: ids, except_roles: ids });

export const entriesField = z.object({
  custom_words: wordsField,
  allowed_words: wordsField,
  patterns: wordsField,
});

export const additionsField = z
  .array(
    entriesField.extend({
      name: nameField,
      scope: scopeField.optional(),
      word_severities: gradesSchema,
      pattern_severities: gradesSchema,
    }),
  )
  .max(LIMITS.lists + 1);

/** A form sends a field that was left empty as an empty value. */
export const textParam = z
  .string({ error: 'must be given once' })
  .optional()
  .transform((value) => value || undefined);

/** Core checks the range, and words the refusal. */
export const numberParam = textParam.transform((value) =>
  value === undefined ? undefined : /^\d{1,15}$/.test(value) ? Number(value) : -1,
);

export const dateParam = textParam
  .pipe(
    z
      .union([z.iso.datetime({ offset: true }), z.iso.date()], {
        error: 'must be an ISO date or time, such as 2026-03-10T12:00:00Z',
      })
      .optional(),
  )
  .transform((value) => (value ? new Date(value) : undefined));

export function oneOf<const T extends string>(values: readonly T[]) {
  return textParam.pipe(z.enum(values, { error: `must be one of ${values.join(', ')}` }).optional());
}

/** Any other value is refused, an empty one too: `dry_run=yes` must not store. */
export const flagParam = z
  .enum(['1', 'true', '0', 'false'], { error: 'must be 1 or 0' })
  .optional()
  .transform((value) => value === '1' || value === 'true');

/** A parameter that may be given any number of times. */
export const repeatedParam = z
  .union([z.string(), wordsField])
  .default([])
  .transform((values) => [values].flat());
