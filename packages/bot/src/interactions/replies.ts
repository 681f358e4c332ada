import { truncate } from '@bleep/core';
import {
  type APIEmbedField,
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import { COLORS } from '../support/format';
import type { Reply } from './types';

const DESCRIPTION_LENGTH = 4_096;
/** For the title, the description and the fields together. */
const EMBED_LENGTH = 6_000;

export type Line = string | false | undefined | null;

/** An answer as one embed. Lines that are not text are left out. */
export function card(
  title: string,
  lines: Line[],
  { color = 'plain', fields }: { color?: keyof typeof COLORS; fields?: APIEmbedField[] } = {},
): Reply {
  const used = (fields ?? []).reduce(
    (sum, { name, value }) => sum + name.length + value.length,
    title.length,
  );
  const description = truncate(
    lines.filter((line) => typeof line === 'string').join('\n'),
    Math.min(DESCRIPTION_LENGTH, EMBED_LENGTH - used),
  );
  return { embeds: [{ title, description: description || undefined, color: COLORS[color], fields }] };
}

export const inlineFields = (values: Record<string, string>): APIEmbedField[] =>
  Object.entries(values).map(([name, value]) => ({ name, value, inline: true }));

interface Input {
  id: string;
  label: string;
  description?: string;
  value?: string;
  maxLength: number;
  long?: boolean;
  optional?: boolean;
}

export function form(
  id: string,
  title: string,
  inputs: Input[],
): { modal: APIModalInteractionResponseCallbackData } {
  return {
    modal: {
      custom_id: id,
      title,
      components: inputs.map(({ id, label, description, value, maxLength, long, optional }) => ({
        type: ComponentType.Label,
        label,
        description,
        component: {
          type: ComponentType.TextInput,
          custom_id: id,
          style: long ? TextInputStyle.Paragraph : TextInputStyle.Short,
          value,
          max_length: maxLength,
          required: !optional,
        },
      })),
    },
  };
}
