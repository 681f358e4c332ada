import { type Actor, type GuildConfig, hasPermission, Refusal } from '../shared';

export const isAdministrator = ({ permissions }: Actor) => hasPermission(permissions, 'Administrator');

export const managesServer = ({ permissions }: Actor) => hasPermission(permissions, 'ManageGuild');

/** Who may change the configuration. `requireRightToChange` says how far a bypass role may. */
export function mayManage(config: GuildConfig, actor: Actor): boolean {
  return managesServer(actor) || actor.roleIds.some((id) => config.bypass_roles.includes(id));
}

/** Those who manage the bot, those with a moderator role, and those whom Discord lets moderate. */
export function mayModerate(config: GuildConfig, actor: Actor): boolean {
  return (
    mayManage(config, actor) ||
    actor.roleIds.some((id) => config.settings.moderator_roles.includes(id)) ||
    hasPermission(actor.permissions, 'ManageMessages', 'ModerateMembers')
  );
}

/** `purpose` completes "You need … to". */
export const lacksManageServer = (purpose: string) =>
  new Refusal('forbidden', `You need the Manage Server permission to ${purpose}. Nothing was changed.`);
