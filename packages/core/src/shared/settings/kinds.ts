import type { z as zod } from 'zod';
import type { ShowItem } from '../text';

/** What every entry of the table states, whatever its kind. */
export interface Entry<Value> {
  default: Value;
  label: string;
  /** Shown under the label. */
  help: string;
  /** The title of its card on the Settings tab. A new title makes a new card. */
  card: string;
  /** The title of a box within the card. */
  box?: string;
  /** Few servers change it, so the form folds it away for as long as it has its default. */
  advanced?: true;
  /** The setting that it stands above in the form, where that differs from the table's order. */
  above?: string;
  /** The form shows it only while each of these settings has one of the values listed. */
  shownWhen?: Record<string, readonly unknown[]>;
  /** Its option of /swearaction, by default with the setting's own name and labels. */
  option?: { description: string; name?: string; choices?: Record<string, string> };
  /** Follows its values in the API reference. */
  note?: string;
}

interface Definition<Value> extends Entry<Value> {
  /** zod is passed in because this table runs in browsers, which must not load it. */
  schema(z: typeof zod): zod.ZodType<Value>;
  /** What the schema accepts, as Markdown for the API reference. */
  values: string;
  /** The value as the history and the bot's replies state it. */
  show(value: Value, showItem: ShowItem): string;
  /** For a value that holds Discord's ids, which are checked on saving and fitted to the server on import. */
  ids?: {
    of: 'text channel' | 'channel' | 'role';
    /** Leaves out an id for which `replace` gives undefined. Returning undefined keeps the stored value. */
    map(value: Value, replace: (id: string) => string | undefined): Value | undefined;
  };
}

export type Setting = Definition<unknown> &
  (
    | { kind: 'flag' | 'custom' }
    | { kind: 'integer'; min: number; max: number }
    | { kind: 'line'; maxLength: number }
    | { kind: 'choice'; choices: Record<string, string> }
    | { kind: 'subset'; choices: Record<string, string>; whenEmpty?: string; implied?: string[] }
    | { kind: 'channel'; none: string }
    | { kind: 'levels'; of: 'channel' | 'role' }
  );

/** The other kinds start from this. An entry calls it directly for a shape of its own. */
export const custom = <Value>(definition: Definition<Value>) => ({ ...definition, kind: 'custom' as const });

export const flag = (entry: Entry<boolean>) => ({
  ...custom({
    schema: (z) => z.boolean({ error: 'must be true or false' }),
    values: 'boolean',
    show: (on) => (on ? 'on' : 'off'),
    ...entry,
  }),
  kind: 'flag' as const,
});

export function wholeNumber(z: typeof zod, min: number, max: number) {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.int({ error }).min(min, { error }).max(max, { error });
}

export function integer({ min, max, ...entry }: Entry<number> & { min: number; max: number }) {
  const definition = custom({
    schema: (z) => wholeNumber(z, min, max),
    values: `${min} to ${max}`,
    show: (value) => String(value),
    ...entry,
  });
  return { ...definition, kind: 'integer' as const, min, max };
}

/** One line of text, which may be empty. */
export function line({ maxLength, ...entry }: Entry<string> & { maxLength: number }) {
  const definition = custom({
    schema: (z) =>
      z
        .string({ error: 'must be text' })
        .trim()
        .max(maxLength, { error: `must have at most ${maxLength} characters` })
        .regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]*$/u, { error: 'must be one line of text' }),
    values: `one line of up to ${maxLength} characters`,
    show: (text, showItem) => (text ? showItem(text, 'word') : 'none'),
    ...entry,
  });
  return { ...definition, kind: 'line' as const, maxLength };
}

/** Each value that may be chosen, and its label. */
type Choices<Name extends string> = { choices: Record<Name, string> };

export function enumerate<Name extends string>(names: readonly Name[]) {
  return {
    schema: (z: typeof zod) => z.enum(names, { error: `must be one of ${names.join(', ')}` }),
    values: names.map((name) => `\`${name}\``).join(', '),
  };
}

export function choice<Name extends string>({
  choices,
  ...entry
}: Choices<Name> & Entry<NoInfer<Name>> & { show?(name: string): string }) {
  const { schema, values } = enumerate(Object.keys(choices) as Name[]);
  const definition = custom<Name>({ schema, values, show: (name) => choices[name], ...entry });
  return { ...definition, kind: 'choice' as const, choices };
}

/**
 * Any number of the choices, stored in their order. `whenEmpty` is the form's warning while none is chosen, and
 * `implied` has the names of what always applies, which an admin may type as well.
 */
export function subset<Name extends string>({
  choices,
  whenEmpty,
  implied,
  ...entry
}: Choices<Name> & Entry<NoInfer<Name>[]> & { whenEmpty?: string; implied?: string[] }) {
  const names = Object.keys(choices) as Name[];
  const { schema, values } = enumerate(names);
  const definition = custom<Name[]>({
    schema: (z) => z.array(schema(z)).transform((chosen) => names.filter((name) => chosen.includes(name))),
    values: `a list of ${values}`,
    show: (chosen) => chosen.map((name) => choices[name]).join(', ') || 'none',
    ...entry,
  });
  return { ...definition, kind: 'subset' as const, choices, whenEmpty, implied };
}

/** A text channel or null. `none` is what the form calls null. */
export function channel({ none, ...entry }: Entry<string | null> & { none: string }) {
  const definition = custom({
    schema: (z) =>
      z
        .string({ error: 'must be a channel id written as a string, or null' })
        .nullable()
        .transform((id) => id || null),
    values: 'a text channel, or `null`',
    show: (id, showItem) => (id === null ? 'none' : showItem(id, 'channel')),
    ids: { of: 'text channel', map: (id, replace) => id && replace(id) },
    ...entry,
  });
  return { ...definition, kind: 'channel' as const, none };
}
