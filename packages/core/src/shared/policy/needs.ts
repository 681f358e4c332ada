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
  if (settings.ban_for_slurs) needs.set('BanMembers', 'it cannot ban');
  if (Object.values(settings.responses).some(({ message }) => message === 'censor'))
    needs.set('ManageWebhooks', 'it only deletes what it should censor');
  if (settings.scan_nicknames) needs.set('ManageNicknames', 'it cannot reset nicknames');
  if (settings.automod_sync) needs.set('ManageGuild', 'it cannot keep its AutoMod rule');
  return needs;
}

/** The channels that the bot posts in, and what it needs there. */
export function destinations({ log_channel_id, export_schedule, export_channel_id }: Settings) {
  const all: { purpose: string; id: string | null; needs: Permission[] }[] = [
    { purpose: 'log', id: log_channel_id, needs: ['ViewChannel', 'SendMessages', 'EmbedLinks'] },
    {
      purpose: 'export',
      id: export_schedule === 'off' ? null : export_channel_id,
      needs: ['ViewChannel', 'SendMessages', 'AttachFiles'],
    },
  ];
  return all.flatMap(({ id, ...rest }) => (id ? [{ id, ...rest }] : []));
}

/** The bot's permission bits, as text: in the server, and in each text channel. */
export interface BotPermissions {
  server: string;
  channels: Record<string, string>;
}

/** Those that the first invite did not ask for. A link asks for them all: it replaces what the bot's role had. */
export const extraPermissions = (settings: Settings): Permission[] =>
  [...neededPermissions(settings).keys()].filter((name) => !INVITE_PERMISSIONS.includes(name));
