export const COMMAND_CATEGORIES = [
  'Setup',
  'Moderation',
  'Words',
  'Roles',
  'Channels',
  'Config',
  'Utility',
  'Info',
  'Support',
  'Debug',
] as const;

export type CommandCategory = (typeof COMMAND_CATEGORIES)[number];

export const MANAGERS = 'Manage Server or Bypass Role';
export const ADMINISTRATORS = 'Administrator';

export type CommandParameter = { name: string; description: string; required: boolean } & (
  | {
      type: 'string';
      /** Each value that may be chosen, and its label. */
      choices?: Readonly<Record<string, string>>;
      maxLength?: number;
      autocomplete?: true;
    }
  | { type: 'integer'; min: number; max: number }
  | { type: 'channel'; channelTypes?: readonly number[] }
  | { type: 'boolean' | 'user' | 'role' | 'attachment' }
);

export interface Command {
  /** Without the slash. */
  name: string;
  /** At most 100 characters, Discord's limit. */
  description: string;
  category: CommandCategory;
  /** Who may run it; anyone when absent. The bot enforces this very field. */
  permissions?: typeof MANAGERS | typeof ADMINISTRATORS;
  tags?: readonly string[];
  usage: string;
  parameters: readonly CommandParameter[];
  examples: readonly string[];
}

const MAX_OPTIONS_IN_USAGE = 3;

/** Keeps the entry's literal types, from which the bot derives each handler's options. */
export function command<const Entry extends Omit<Command, 'usage'>>(entry: Entry): Entry & { usage: string } {
  const shown = entry.parameters
    .slice(0, MAX_OPTIONS_IN_USAGE)
    .map(({ name, required }) => (required ? `<${name}>` : `[${name}]`));
  const more = entry.parameters.length > shown.length ? ['…'] : [];
  return { ...entry, usage: [`/${entry.name}`, ...shown, ...more].join(' ') };
}
