import { ADMINISTRATORS, hasPermission, MANAGERS, mayManage, mayPardon, Refusal } from '@bleep/core';
import type { Access, Call } from './types';

const NEEDS: Record<NonNullable<Access>, string> = {
  [ADMINISTRATORS]: 'the Administrator permission',
  [MANAGERS]: 'the Manage Server permission or a bypass role',
  moderators: 'Manage Messages, Timeout Members, Manage Server, a moderator role or a bypass role',
};

export async function hasAccess({ core, guild, speaker }: Call, access: Access): Promise<boolean> {
  if (!access || speaker.isOwner) return true;
  if (access === ADMINISTRATORS) return hasPermission(speaker.permissions, 'Administrator');
  return (access === MANAGERS ? mayManage : mayPardon)(await core.rules.requireConfig(guild.id), speaker);
}

export async function requireAccess(call: Call, access: Access): Promise<void> {
  if (access && !(await hasAccess(call, access))) {
    throw new Refusal('invalid', `You need ${NEEDS[access]} to do that.`);
  }
}
