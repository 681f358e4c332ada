import { COMMANDS, type Command, type CommandCategory } from '@bleep/core/shared';
import type { SECTIONS } from './outline';
import { formsOf } from './word-forms';

const MAX_TAGS = 20;

export const commandAnchor = (name: string) => `command-${name.replace(' ', '-')}`;

export const TAGS = [...new Set(COMMANDS.flatMap(({ tags = [] }) => tags))].slice(0, MAX_TAGS);

export const GROUP_OF: Record<CommandCategory, keyof typeof SECTIONS.commands.subsections> = {
  Setup: 'admin-commands',
  Config: 'admin-commands',
  Moderation: 'admin-commands',
  Words: 'word-management',
  Roles: 'bypass-commands',
  Channels: 'bypass-commands',
  Utility: 'monitoring-commands',
  Info: 'monitoring-commands',
  Support: 'monitoring-commands',
  Debug: 'monitoring-commands',
};

export interface CommandFilter {
  query: string;
  category: string;
  tags: string[];
}

export const NO_FILTER: CommandFilter = { query: '', category: '', tags: [] };

/** The names of its options, and what can be chosen for them. */
export const optionWords = ({ parameters }: Command): string[] =>
  parameters.flatMap((one) => [one.name, ...(one.type === 'string' ? Object.values(one.choices ?? {}) : [])]);

/** Whether the text holds each word of the query, in any order and letter case. */
function holdsWords(text: string, query: string): boolean {
  const fold = (given: string) => given.toLowerCase().replaceAll('’', "'");
  return fold(query)
    .split(/\s+/)
    .every((word) => formsOf(word).some((form) => fold(text).includes(form)));
}

/** A command needs only one of the chosen tags. */
export function filterCommands({ query, category, tags }: CommandFilter): Command[] {
  return COMMANDS.filter((command) => {
    const own = command.tags ?? [];
    const text = [`/${command.name}`, command.description, ...own, ...optionWords(command)];
    return (
      holdsWords(text.join(' '), query) &&
      (!category || command.category === category) &&
      (!tags.length || tags.some((tag) => own.includes(tag)))
    );
  });
}

/** Empty when nothing is filtered. */
export function describeFilter({ query, category, tags }: CommandFilter): string {
  const parts = [
    query.trim() && ` matching "${query.trim()}"`,
    category && ` in ${category}`,
    tags.length ? ` with tags: ${tags.join(', ')}` : '',
  ];
  return parts.join('');
}
