import type { Severity } from '@profanity/filter-engine';
import { planPunishments } from '../enforcement/plan';
import {
  type Actor,
  diffConfig,
  type GuildConfig,
  gradesOfListed,
  hasPermission,
  LEVELS,
  PERMISSIONS,
  PUNISHMENTS,
  type PunishmentName,
  punishmentsAt,
  Refusal,
  type Settings,
  sameValue,
  stepsInForce,
  without,
} from '../shared';
import { lacksManageServer, managesServer, mayManage } from './actors';

const gains = (before: string[], after: string[]) => without(after, before).length > 0;
const moves = (before: string | null, after: string | null) => after !== null && after !== before;

/** What widens who can see or review, speaks in the bot's name, or spends the bot's own Manage Server. The keys complete "You need … to". */
const FOR_MANAGERS: Record<string, (before: Settings, after: Settings) => boolean> = {
  'add a moderator role': (before, after) => gains(before.moderator_roles, after.moderator_roles),
  'exempt an app': (before, after) => gains(before.exempt_apps, after.exempt_apps),
  'turn excerpts on': (before, after) => after.log_excerpt && !before.log_excerpt,
  'move a log channel that shows excerpts': (before, after) =>
    after.log_excerpt && moves(before.log_channel_id, after.log_channel_id),
  'turn the scheduled export on': (before, after) =>
    after.export_schedule !== 'off' && before.export_schedule === 'off',
  'choose where exports go': (before, after) => moves(before.export_channel_id, after.export_channel_id),
  'write a note for members': (before, after) => moves(before.member_note, after.member_note || null),
  'turn the AutoMod rule on': (before, after) => after.automod_sync && !before.automod_sync,
};

/** The fewest and the most days for which a strike counts. */
function strikeLife({ strike_expiry, strike_expiry_days: days }: Settings) {
  const lives = {
    never: { least: Number.POSITIVE_INFINITY, most: Number.POSITIVE_INFINITY },
    monthly: { least: 0, most: 31 },
    days: { least: days, most: days },
  };
  return lives[strike_expiry];
}

function strikesLastLonger(before: Settings, after: Settings): boolean {
  return (
    !sameValue(strikeLife(before), strikeLife(after)) && strikeLife(after).most > strikeLife(before).least
  );
}

const regradings = (before: GuildConfig, after: GuildConfig) =>
  diffConfig(before, after).flatMap((change) => (change.kind === 'list' ? gradesOfListed(change) : []));

/** As by grading "hello" severe, where severe words earn more strikes. */
function gradesEarnMore(before: GuildConfig, after: GuildConfig): boolean {
  const strikesOf = (grade: Severity | null) => after.settings.responses[grade ?? 'strong'].strikes;
  return regradings(before, after).some(({ from, to }) => strikesOf(to) > strikesOf(from));
}

function moreWordsBan(before: GuildConfig, after: GuildConfig): boolean {
  if (!after.settings.ban_for_slurs) return false;
  return (
    !before.settings.ban_for_slurs ||
    (before.settings.log_only && !after.settings.log_only) ||
    regradings(before, after).some(({ to }) => to === 'severe')
  );
}

function strikesComeFaster(before: GuildConfig, after: GuildConfig): boolean {
  const was = before.settings;
  const now = after.settings;
  return (
    (was.log_only && !now.log_only) ||
    LEVELS.some((severity) => now.responses[severity].strikes > was.responses[severity].strikes) ||
    strikesLastLonger(was, now) ||
    gradesEarnMore(before, after)
  );
}

/** The punishments that a member could get sooner, or for longer. */
function broughtNearer(before: GuildConfig, after: GuildConfig): PunishmentName[] {
  const steps = stepsInForce(after.settings);
  if (strikesComeFaster(before, after)) return steps.map(({ action }) => action);
  return steps
    .flatMap(({ strikes }) =>
      planPunishments(after.settings, strikes, punishmentsAt(before.settings, strikes)),
    )
    .map(({ action }) => action);
}

/** Every change to a configuration passes here, so that a bypass role gets no power of the bot's. */
export function requireRightToChange(actor: Actor, before: GuildConfig, after: GuildConfig): void {
  if (managesServer(actor)) return;
  if (!mayManage(before, actor)) throw lacksManageServer('change that');
  for (const [purpose, applies] of Object.entries(FOR_MANAGERS))
    if (applies(before.settings, after.settings)) throw lacksManageServer(purpose);
  const nearer = broughtNearer(before, after);
  if (moreWordsBan(before, after)) nearer.push('ban');
  for (const action of nearer) {
    const { permission } = PUNISHMENTS[action];
    if (hasPermission(actor.permissions, permission)) continue;
    throw new Refusal(
      'forbidden',
      `You need ${PERMISSIONS[permission].label} or Manage Server, because that brings a ${action} nearer. Nothing was changed.`,
    );
  }
}
