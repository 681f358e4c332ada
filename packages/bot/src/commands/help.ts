import {
  CHECK_COMMAND,
  COMMAND_CATEGORIES,
  COMMANDS,
  type Command,
  PRIVACY_PATH,
  PRODUCT_NAME,
  REPORT_COMMAND,
  Refusal,
} from '@bleep/core';
import { card } from '../interactions/replies';
import type { Call, Handler, Reply } from '../interactions/types';
import { paginate, plain } from '../support/format';

const FIELD = { items: COMMANDS.length, characters: 1_024 };

const bareName = (typed: string) => typed.trim().toLowerCase().replace(/^\//, '');

function explain({ name, description, permissions, usage, parameters, examples }: Command): Reply {
  return card(`/${name}`, [
    description,
    `**Who:** ${permissions ?? 'Anyone'}`,
    `**Usage:** \`${usage}\``,
    ...parameters.map(
      (one) => `• \`${one.name}\`${one.required ? '' : ' (optional)'}: ${plain(one.description)}`,
    ),
    '**Examples**',
    ...examples.map((example) => `\`${example}\``),
  ]);
}

export const help: Handler<'help'> = async ({ options }, { command }) => {
  if (command) {
    const found = COMMANDS.find(({ name }) => name === bareName(command));
    if (!found) throw new Refusal('not_found', `There is no /${bareName(command)}. Run /help for the list.`);
    return explain(found);
  }
  const fields = COMMAND_CATEGORIES.flatMap((category) => {
    const commands = COMMANDS.filter((one) => one.category === category).map(
      ({ name, description, permissions }) => `\`/${name}\`${permissions ? ' 🔒' : ''} ${description}`,
    );
    return paginate(commands, FIELD).map((page, index) => ({
      name: index ? `${category}, continued` : category,
      value: page.join('\n'),
    }));
  });
  const lines = [
    `🔒 needs a permission: see \`/help command:\`. The full guide is at ${options.publicUrl}/docs`,
    `Right-click a message, and choose Apps → ${REPORT_COMMAND}, or as a moderator ${CHECK_COMMAND}.`,
    `What is stored about you, and how to have it deleted: ${options.publicUrl}${PRIVACY_PATH}`,
  ];
  return card(`${PRODUCT_NAME} commands`, lines, { fields });
};

export const suggestCommands = async (_call: Call, typed: string) =>
  COMMANDS.map(({ name }) => name).filter((name) => name.includes(bareName(typed)));

export const dashboard: Handler<'dashboard'> = async ({ options, guild }) =>
  card('Dashboard', [
    `${options.publicUrl}/dashboard?guild=${guild.id}`,
    'It needs Manage Server or Administrator, or for its logs and appeals a moderator role.',
  ]);
