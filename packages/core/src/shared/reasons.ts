import type { PunishmentName } from './actions';
import { PERMISSIONS, type Permission } from './permissions';
import { formatMinutes } from './policy/ladder';
import { PRODUCT_NAME, REPOST } from './product';

export function permissionCure(permission: Permission, place?: string): string {
  const where = place
    ? `the permissions of ${place}, or in Server Settings → Roles`
    : 'Server Settings → Roles';
  return `Give the ${PRODUCT_NAME} role ${PERMISSIONS[permission].label} in ${where}.`;
}

export const HIERARCHY_CURE = `In Server Settings → Roles, drag the ${PRODUCT_NAME} role above the roles that it should moderate.`;

export const TWO_FACTOR = {
  reason: `This server requires two-factor authentication for moderation, and ${PRODUCT_NAME}'s owner has none.`,
  cure: "Whoever runs the bot must turn it on for the Discord account that owns the bot's application.",
};

/** Why, and what an admin can do about it. */
export interface Wording {
  reason: string;
  cure?: string;
}

const WORDINGS = {
  // There was nothing left to act on.
  message_gone: { reason: 'The message had already gone.' },
  channel_gone: { reason: 'The channel had already gone.' },
  member_gone: { reason: 'The member had already left.' },
  guild_gone: { reason: `${PRODUCT_NAME} is no longer in the server.` },
  already_renamed: { reason: 'The name had already been changed.' },
  already_unlocked: { reason: 'The thread had already been opened again.' },
  already_unbanned: { reason: 'The ban had already been lifted.' },
  not_timed_out: { reason: 'The member is not timed out.' },
  longer_timeout: { reason: 'The member already has a longer timeout.' },
  other_timeout: { reason: 'The member has a different timeout now, which stays.' },
  other_ban: { reason: 'The member is banned for another reason, and stays so.' },
  needless: { reason: 'There was no need for it.' },

  // It was given up.
  pardoned: { reason: 'It was pardoned first.' },
  too_late: { reason: 'It would have come too late.' },
  stopped: { reason: 'The bot stopped.' },
  text_lost: { reason: 'Not sent: the bot was interrupted, and it keeps no text.' },
  emoji_lost: {
    reason: 'The bot was interrupted, and it does not store which emoji they were.',
    cure: 'Remove any that are left by hand.',
  },
  echo: {
    reason: 'This app seems to repost what is deleted, so one message was left to end the loop.',
    cure: "Exempt the app in the dashboard's Settings, or remove it.",
  },
  would_reopen: { reason: 'It would have brought the locked thread back into the channel list.' },
  fault: {
    reason: `${PRODUCT_NAME} met an error of its own.`,
    cure: 'Whoever runs it will find that in its log.',
  },

  // Reposts.
  not_own_message: { reason: "Only a member's own message is reposted." },
  poll_or_forward: { reason: 'A poll or a forward cannot be reposted.' },
  mask_matches: { reason: 'The masked text still matched.' },
  after_downtime: { reason: 'It was found after downtime, when the conversation had moved on.' },
  too_many_reposts: { reason: `The channel has had its ${REPOST.perMinute} reposts for this minute.` },
  nothing_clean: { reason: 'Nothing clean was left to repost.' },
  original_not_deleted: { reason: 'The bot did not delete the original.' },
  too_many_webhooks: {
    reason: 'The channel has as many webhooks as Discord allows.',
    cure: 'Delete one in its settings, under Integrations.',
  },

  // Direct messages.
  dms_closed: { reason: 'The member does not accept direct messages.' },
  no_shared_server: { reason: 'Discord delivers no direct message to someone who is not in the server.' },
  too_many_dms: { reason: 'Too many direct messages were due at once.' },
  dms_limited: { reason: 'Discord is limiting direct messages.' },
  dms_quarantined: {
    reason: `Discord has barred ${PRODUCT_NAME} from starting direct messages.`,
    cure: 'Whoever runs the bot must appeal to Discord.',
  },

  // The log channel.
  summarised: { reason: 'It is counted in a summary.' },
  no_log_channel: { reason: 'There is no log channel any more.' },
  log_channel_gone: {
    reason: 'The log channel no longer exists.',
    cure: 'Choose another with /setlogchannel, or run /autosetup.',
  },

  // Discord refused, or would have.
  owner: { reason: "Discord lets nobody do that to the server's owner." },
  administrator: { reason: 'Discord lets nobody time out an administrator.' },
  two_factor: TWO_FACTOR,
  no_access: { reason: `${PRODUCT_NAME} has no access there.`, cure: 'Run /debugperms in that channel.' },
  forbidden: {
    reason: 'Discord refused it for a missing permission or a higher role.',
    cure: `Run /debugperms. ${HIERARCHY_CURE}`,
  },
  thread_archived: { reason: 'The thread is archived.', cure: 'Reopen it and act by hand.' },
  thread_locked: { reason: 'The thread is locked.', cure: 'Unlock it and act by hand.' },

  // It may yet work.
  no_answer: { reason: 'Discord did not answer.' },
  database_away: { reason: 'The database did not answer.' },
  under_way: { reason: 'It is under way.' },
} satisfies Record<string, Wording>;

/** Why a step ended as it did. Codes are stored, so none is ever renamed or removed. */
export type Reason =
  | { code: keyof typeof WORDINGS }
  | { code: 'lacks_permission'; permission: Permission; place?: string }
  | { code: 'role_above'; role: string }
  | { code: 'replaced' | 'not_sent' | 'on_its_way'; action: PunishmentName }
  | { code: 'rate_limited'; minutes: number }
  | { code: 'refused'; error: number | string }
  /** Migrated from before there were codes. */
  | ({ code: 'worded' } & Wording);

export function describeReason(why: Reason): Wording {
  switch (why.code) {
    case 'lacks_permission':
      return {
        reason: `${PRODUCT_NAME} lacks ${PERMISSIONS[why.permission].label}${why.place ? ` in ${why.place}` : ''}.`,
        cure: permissionCure(why.permission, why.place),
      };
    case 'role_above':
      return { reason: `The role ${why.role} is not below ${PRODUCT_NAME}'s.`, cure: HIERARCHY_CURE };
    case 'replaced':
      return { reason: `The ${why.action} replaced it.` };
    case 'not_sent':
      return { reason: `The ${why.action} had not been sent yet, and is cancelled.` };
    case 'on_its_way':
      return { reason: `The ${why.action} was already on its way. If it can be lifted, it will be.` };
    case 'rate_limited':
      return { reason: `Discord allows it again within ${formatMinutes(why.minutes)}.` };
    case 'refused':
      return { reason: `Discord refused it with error ${why.error}.` };
    case 'worded':
      return { reason: why.reason, cure: why.cure };
    default:
      return WORDINGS[why.code];
  }
}

/** The reason and its cure, as one text. */
export const joinWording = ({ reason, cure }: Partial<Wording>) => [reason, cure].filter(Boolean).join(' ');

export const sentencesFor = (why: Reason) => joinWording(describeReason(why));
