import { z } from 'zod';

export const snowflake = z.string().regex(/^\d{1,20}$/, 'Value is not snowflake.');

export const bitSet = z.union([z.string().regex(/^\d{1,20}$/), z.int().nonnegative()]).transform(String);

/** Discord counts code points, so an emoji is one character. */
export const text = (min: number, max: number) =>
  z.string().refine((value) => {
    const length = value.length > 2 * max ? value.length : [...value].length;
    return length >= min && length <= max;
  }, `Must be between ${min} and ${max} in length.`);

export const allDifferent = (values: readonly unknown[]): boolean => new Set(values).size === values.length;

/** Discord treats a null like a missing field; dropping both lets the schemas say `optional` alone. */
export const withoutNulls = (value: unknown): unknown =>
  value === undefined ? value : JSON.parse(JSON.stringify(value), (_key, inner) => inner ?? undefined);
