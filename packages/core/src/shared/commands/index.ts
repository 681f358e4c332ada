import { PRODUCT_NAME } from '../product';
import { BYPASS_COMMANDS } from './bypasses';
import { LIST_COMMANDS } from './lists';
import { MODERATION_COMMANDS } from './moderation';
import { POLICY_COMMANDS } from './policy';
import { SETUP_COMMANDS } from './setup';
import { SUPPORT_COMMANDS } from './support';
import type { Command } from './types';
import { WORD_COMMANDS } from './words';

export { SETTING_OPTIONS } from './setting-options';
export {
  ADMINISTRATORS,
  COMMAND_CATEGORIES,
  type Command,
  type CommandCategory,
  type CommandParameter,
  MANAGERS,
} from './types';

const CATALOGUE = [
  ...SETUP_COMMANDS,
  ...MODERATION_COMMANDS,
  ...POLICY_COMMANDS,
  ...WORD_COMMANDS,
  ...LIST_COMMANDS,
  ...BYPASS_COMMANDS,
  ...SUPPORT_COMMANDS,
] as const;

/** The one list behind registration with Discord, /help and the docs page. */
export const COMMANDS: readonly Command[] = CATALOGUE;

/** What Discord shows for a command that has subcommands, by its name. */
export const COMMAND_GROUPS = { lists: 'Manage named lists, each with a scope of its own' };

/** The commands in a message's right-click menu. */
export const CHECK_COMMAND = `Check with ${PRODUCT_NAME}`;
export const REPORT_COMMAND = 'Report to moderators';

export type CommandName = (typeof CATALOGUE)[number]['name'];

export type ParametersOf<Name extends CommandName> = Extract<
  (typeof CATALOGUE)[number],
  { name: Name }
>['parameters'][number];
