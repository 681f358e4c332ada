import { PUNISHMENTS } from '../actions';
import { INVITE_PERMISSIONS, type Permission } from '../permissions';
import type { Settings } from '../settings';
import { stepsInForce } from './ladder';

/** The permissions that depend on the settings, each with what follows from lacking it. */
export function neededPermissions(settings: Settings): Map<Permission, string> {
  const needs = new Map<Permission, string>();
  if (settings.log_only) return needs;
  for (const { action } of stepsInForce(settings))
    needs.set(PUNISHMENTS[action].permission, `it cannot ${PUNISHMENTS[action].verb}`);
  if (Object.values(settings.responses).some(({ message }) => message === 'censor'))
    needs.set('ManageWebhooks', 'it only deletes what it should censor');
  if (settings.scan_nicknames) needs.set('ManageNicknames', 'it cannot reset nicknames');
  if (settings.automod_sync) needs.set('ManageGuild', 'it cannot keep its AutoMod rule');
  return needs;
}

/** Those that the first invite did not ask for. A link asks for them all: it replaces what the bot's role had. */
export const extraPermissions = (settings: Settings): Permission[] =>
  [...neededPermissions(settings).keys()].filter((name) => !INVITE_PERMISSIONS.includes(name));
