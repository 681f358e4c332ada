import { Locale } from 'discord-api-types/v10';
import { z } from 'zod';
import { allDifferent, bitSet, text, withoutNulls } from './common';

export interface CommandOption {
  type: number;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: { name: string; value: string | number }[];
  channel_types?: number[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
  options?: CommandOption[];
}

/** A command as Discord stores it. Type 1 is a slash command, and 3 is in a message's menu. */
export interface Command {
  id: string;
  application_id: string;
  guild_id?: string;
  version: string;
  type: number;
  name: string;
  description: string;
  default_member_permissions: string | null;
  contexts?: number[];
  options?: CommandOption[];
}

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}]{1,32}$/u, 'String value did not match validation regex.')
  .refine((value) => value === value.toLowerCase(), 'Names must be lower case.');

export const choicesSchema = z
  .array(z.object({ name: text(1, 100), value: z.union([text(0, 100), z.number()]) }))
  .max(25);

const option: z.ZodType<CommandOption> = z.lazy(() =>
  z
    .object({
      type: z.int().min(1).max(11),
      name,
      description: text(1, 100),
      required: z.boolean().optional(),
      autocomplete: z.boolean().optional(),
      choices: choicesSchema.optional(),
      channel_types: z.array(z.int()).optional(),
      min_value: z.number().optional(),
      max_value: z.number().optional(),
      min_length: z.int().min(0).max(6000).optional(),
      max_length: z.int().min(1).max(6000).optional(),
      options: options.optional(),
    })
    .refine(
      (it) => !(it.autocomplete && it.choices?.length),
      'Autocomplete cannot be combined with choices.',
    ),
);

const options = z
  .array(option)
  .max(25)
  .refine((all) => allDifferent(all.map((each) => each.name)), 'Option names must be unique.')
  .refine(
    (all) => all.every((each, index) => !each.required || index === 0 || all[index - 1]?.required),
    'Required options must be placed before non-required options.',
  );

function characters(part: Pick<CommandOption, 'name' | 'description' | 'choices' | 'options'>): number {
  const own = [part.name, part.description, ...(part.choices ?? []).flatMap((it) => [it.name, it.value])];
  return (part.options ?? []).reduce((sum, each) => sum + characters(each), own.join('').length);
}

const availability = {
  default_member_permissions: bitSet.nullable().default(null),
  contexts: z
    .array(z.literal([0, 1, 2]))
    .min(1)
    .optional(),
  integration_types: z
    .array(z.literal([0, 1]))
    .min(1)
    .optional(),
};

/** Each translation is held to the rules of the field that it translates. */
const localized = (field: z.ZodType<string>) => z.partialRecord(z.enum(Locale), field).optional();

const slashCommand = z
  .object({
    type: z.literal(1),
    name,
    name_localizations: localized(name),
    description: text(1, 100),
    description_localizations: localized(text(1, 100)),
    options: options.optional(),
    ...availability,
  })
  .refine((it) => characters(it) <= 8000, 'Command exceeds maximum size (8000)');

const messageCommand = z.object({
  type: z.literal(3),
  name: text(1, 32),
  name_localizations: localized(text(1, 32)),
  description: z.literal('', 'Context menu commands cannot have a description').default(''),
  options: z.undefined('Context menu commands cannot have options').optional(),
  ...availability,
});

const command = z.preprocess(
  (given) => ({ type: 1, ...Object(given) }),
  z.discriminatedUnion('type', [slashCommand, messageCommand]),
);

export const commandsSchema = z.preprocess(
  withoutNulls,
  z
    .array(command)
    .refine((all) => all.filter(({ type }) => type === 1).length <= 100, 'Must be 100 or fewer in length.')
    .refine((all) => all.filter(({ type }) => type === 3).length <= 15, 'Must be 15 or fewer in length.')
    .refine(
      (all) => allDifferent(all.map((each) => `${each.type} ${each.name}`)),
      'Application command names must be unique',
    ),
);
