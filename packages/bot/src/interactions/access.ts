import { ADMINISTRATORS, isAdministrator, MANAGERS, mayManage, mayModerate, Refusal } from '@bleep/core';
import type { Access, Call } from './types';

export const NEEDS: Record<NonNullable<Access>, string> = {
  [ADMINISTRATORS]: 'the Administrator permission',
  [MANAGERS]: 'the Manage Server permission or a bypass role',
  moderators: 'Manage Messages, Timeout Members, Manage Server, a moderator role or a bypass role',
};

export async function hasAccess({ core, guild, actor }: Call, access: Access): Promise<boolean> {
  if (!access || isAdministrator(actor)) return true;
  if (access === ADMINISTRATORS) return false;
  return (access === MANAGERS ? mayManage : mayModerate)(await core.rules.requireConfig(guild.id), actor);
}

export async function requireAccess(call: Call, access: Access): Promise<void> {
  if (access && !(await hasAccess(call, access))) {
    throw new Refusal('forbidden', call.t.errors.forbidden(NEEDS[access]));
  }
}
