import { z } from 'zod';
import { allDifferent, text, withoutNulls } from './common';

/** Any message or modal component, in the wire's field names. */
export interface Component {
  type: number;
  id?: number;
  custom_id?: string;
  label?: string;
  description?: string;
  content?: string;
  style?: number;
  url?: string;
  emoji?: { name?: string };
  disabled?: boolean;
  placeholder?: string;
  value?: string;
  required?: boolean;
  min_length?: number;
  max_length?: number;
  min_values?: number;
  max_values?: number;
  options?: { label: string; value: string; description?: string }[];
  components?: Component[];
  component?: Component;
}

export interface Modal {
  custom_id: string;
  title: string;
  components: Component[];
}

/** Every component of a tree, parents first. */
export const flatten = (components: Component[]): Component[] =>
  components.flatMap((each) => [
    each,
    ...flatten(each.components ?? (each.component ? [each.component] : [])),
  ]);

const customId = text(1, 100);
const LINK_STYLE = 5;

const button = z
  .looseObject({
    type: z.literal(2),
    style: z.int().min(1).max(5),
    label: text(1, 80).optional(),
    emoji: z.looseObject({ name: z.string().optional() }).optional(),
    custom_id: customId.optional(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .optional(),
  })
  .refine((it) => it.label !== undefined || it.emoji !== undefined, 'A button needs a label or an emoji.')
  .refine(
    (it) => (it.style === LINK_STYLE ? it.url && !it.custom_id : it.custom_id && !it.url),
    'A link button takes a url, and any other button a custom_id.',
  );

const selectFields = {
  custom_id: customId,
  placeholder: text(0, 150).optional(),
  min_values: z.int().min(0).max(25).default(1),
  max_values: z.int().min(1).max(25).default(1),
};

const stringSelect = z
  .looseObject({
    type: z.literal(3),
    ...selectFields,
    options: z
      .array(
        z.looseObject({ label: text(1, 100), value: text(1, 100), description: text(0, 100).optional() }),
      )
      .min(1)
      .max(25)
      .refine((options) => allDifferent(options.map(({ value }) => value)), 'Option values must differ.'),
  })
  .refine((it) => it.max_values <= it.options.length, 'max_values is above the number of options.');

const entitySelect = z.looseObject({ type: z.literal([5, 6, 7, 8]), ...selectFields });

const textInput = z.looseObject({
  type: z.literal(4),
  custom_id: customId,
  style: z.literal([1, 2]),
  label: text(1, 45).optional(),
  placeholder: text(0, 100).optional(),
  value: text(0, 4000).optional(),
  min_length: z.int().min(0).max(4000).optional(),
  max_length: z.int().min(1).max(4000).optional(),
});

const row = z.object({
  type: z.literal(1),
  components: z
    .array(z.discriminatedUnion('type', [button, stringSelect, entitySelect]))
    .min(1)
    .max(5)
    .refine((all) => all.length === 1 || all.every(({ type }) => type === 2), 'A select menu fills its row.'),
});

const modalRow = z.discriminatedUnion('type', [
  z.object({ type: z.literal(1), components: z.array(textInput).length(1) }),
  z.object({ type: z.literal(10), content: text(1, 4000) }),
  z.object({
    type: z.literal(18),
    label: text(1, 45),
    description: text(0, 100).optional(),
    component: z
      .discriminatedUnion('type', [textInput, stringSelect, entitySelect])
      .refine((it) => it.label === undefined, 'A component inside a label cannot have its own.'),
  }),
]);

function numbered(components: Component[], context: z.RefinementCtx): Component[] {
  const all = flatten(components);
  if (!allDifferent(all.flatMap((component) => component.custom_id ?? []))) {
    context.addIssue('Component custom id cannot be duplicated');
  }
  all.forEach((component, index) => {
    component.id = index + 1;
  });
  return components;
}

export const messageComponents = z.preprocess(withoutNulls, z.array(row).max(5).transform(numbered));

export const modalSchema = z.preprocess(
  withoutNulls,
  z.object({
    custom_id: customId,
    title: text(1, 45),
    components: z.array(modalRow).min(1).max(5).transform(numbered),
  }),
);
