import type { Severity } from '@profanity/filter-engine';
import { PUNISHMENT_NAMES, PUNISHMENTS, type PunishmentName } from '../actions';
import { counted, formatCount } from '../text';

export const LADDER_LIMITS = { steps: 10, strikes: 1_000 };

export interface Punishment {
  action: PunishmentName;
  minutes?: number;
}

export interface LadderStep extends Punishment {
  strikes: number;
}

export interface Escalation {
  ladder: LadderStep[] | null;
  action_type: 'delete_only' | 'delete_timeout' | 'delete_timeout_kick';
  timeout_after_swears: number;
  timeout_minutes: number;
  kick_after_swears: number;
}

/** The ladder, or else the mode written as one. */
export function stepsInForce(settings: Escalation): LadderStep[] {
  if (settings.ladder) return settings.ladder;
  const steps: LadderStep[] = [
    { strikes: settings.timeout_after_swears, action: 'timeout', minutes: settings.timeout_minutes },
    { strikes: settings.kick_after_swears, action: 'kick' },
  ];
  return steps.filter(({ action }) => settings.action_type.includes(action));
}

/** The mode as a ladder that can be followed, even if its kick does not come after its timeout. */
export function ladderOfMode(settings: Escalation): LadderStep[] {
  const kick_after_swears = Math.max(settings.kick_after_swears, settings.timeout_after_swears + 1);
  return stepsInForce({ ...settings, kick_after_swears, ladder: null });
}

export const bansFor = ({ ban_for_slurs }: { ban_for_slurs: boolean }, severity?: Severity | null) =>
  ban_for_slurs && severity === 'severe';

/** What a violation is punished by. `proven` is the severity of its worst match that is certain or confirmed. */
export function escalationFor(
  settings: Escalation & { ban_for_slurs: boolean },
  proven?: Severity | null,
): Escalation {
  const { action_type, timeout_after_swears, timeout_minutes, kick_after_swears } = settings;
  const ladder: Escalation['ladder'] = bansFor(settings, proven)
    ? [{ strikes: 1, action: 'ban' }]
    : settings.ladder;
  return { ladder, action_type, timeout_after_swears, timeout_minutes, kick_after_swears };
}

/** A ladder gives its highest step reached. The mode that kicks times out too, which outlasts a return. */
export function punishmentsAt(settings: Escalation, strikes: number): Punishment[] {
  const reached = stepsInForce(settings).filter((step) => step.strikes <= strikes);
  return (settings.ladder ? reached.slice(-1) : reached).map(({ strikes: _, ...punishment }) => punishment);
}

export function isMilder(a: Punishment, b: Punishment): boolean {
  const order = PUNISHMENT_NAMES.indexOf(a.action) - PUNISHMENT_NAMES.indexOf(b.action);
  return order ? order < 0 : (a.minutes ?? Number.POSITIVE_INFINITY) < (b.minutes ?? 0);
}

export function formatMinutes(minutes: number): string {
  if (minutes % 1_440 === 0) return counted(minutes / 1_440, 'day');
  return minutes % 60 === 0 ? counted(minutes / 60, 'hour') : counted(minutes, 'minute');
}

/** "a timeout of 5 minutes" */
export const describePunishment = ({ action, minutes }: Punishment) =>
  `a ${PUNISHMENTS[action].label.toLowerCase()}${minutes ? ` of ${formatMinutes(minutes)}` : ''}`;

const isWithin = (value: number | undefined, max: number) =>
  value !== undefined && Number.isInteger(value) && value >= 1 && value <= max;

function stepFault(step: LadderStep, before: LadderStep | undefined): string | undefined {
  const { maxMinutes } = PUNISHMENTS[step.action];
  if (!isWithin(step.strikes, LADDER_LIMITS.strikes))
    return `needs a whole number of strikes from 1 to ${formatCount(LADDER_LIMITS.strikes)}`;
  if (maxMinutes && !isWithin(step.minutes, maxMinutes))
    return `needs a whole number of minutes from 1 to ${formatCount(maxMinutes)}, which is ${formatMinutes(maxMinutes)}`;
  if (!maxMinutes && step.minutes !== undefined) return `has minutes, but a ${step.action} has no length`;
  if (!before) return undefined;
  if (step.strikes <= before.strikes)
    return `needs more strikes than the ${before.strikes} of the step before it`;
  if (!isMilder(step, before)) return undefined;
  return `gives ${describePunishment(step)} at strike ${step.strikes}, which is milder than ${describePunishment(before)} at strike ${before.strikes}`;
}

/** Why a ladder cannot be followed, if it cannot. */
export function ladderFault(ladder: LadderStep[]): string | undefined {
  if (!isWithin(ladder.length, LADDER_LIMITS.steps))
    return `A ladder has 1 to ${LADDER_LIMITS.steps} steps, and this one has ${ladder.length}.`;
  for (const [index, step] of ladder.entries()) {
    const fault = stepFault(step, ladder[index - 1]);
    if (fault) return `Step ${index + 1} of the ladder ${fault}.`;
  }
  return undefined;
}
