import type { Severity } from '@profanity/filter-engine';
import type { RemedyName } from '../actions';
import { type IMMUNE_PERMISSIONS, PERMISSIONS } from '../permissions';
import type { ShowItem } from '../text';
import { describePunishment, type Punishment } from './ladder';
import { LEVEL_LABELS, type Level } from './levels';
import { countStrikes } from './responses';

export type Exemption =
  | { kind: 'disabled' }
  | { kind: 'owner' }
  | { kind: 'permission'; permission: (typeof IMMUNE_PERMISSIONS)[number] }
  | { kind: 'role' | 'role_level' | 'channel' | 'app'; id: string };

/** What the policy does about an offending text. */
export interface Consequence {
  /** Of the most severe match. */
  severity: Severity;
  /** Null in log-only mode. */
  remedy: RemedyName | null;
  /** Those of the certain matches. */
  strikes: number;
  /** When every match is doubtful: what it earns if a moderator confirms it. */
  strikes_withheld: number;
  /** What a repost or a renamed thread says. */
  masked?: string;
  /** Why a message that should be censored can only be deleted. */
  not_reposted?: string;
}

/** A decision as a test shows it. */
export interface TestedDecision {
  level: Level;
  exemption: Exemption | null;
  /** Null for a clean text. For an exempt one it is what others would get. `punishments` is for a first violation. */
  consequence: (Consequence & { punishments: Punishment[] }) | null;
}

/** Completes "because …". */
export function describeExemption(exemption: Exemption, who: string, show: ShowItem): string {
  switch (exemption.kind) {
    case 'disabled':
      return 'the filter is off';
    case 'channel':
      return `${show(exemption.id, 'channel')} is exempt`;
    case 'app':
      return 'the app or webhook that posted it is exempt';
    case 'owner':
      return `${who} owns the server`;
    case 'permission':
      return `${who} has ${PERMISSIONS[exemption.permission].label}`;
    case 'role':
      return `${who} has the bypass role ${show(exemption.id, 'role')}`;
    case 'role_level':
      return `the filter is off for ${show(exemption.id, 'role')}`;
  }
}

export function describeLevel(level: Level, show: ShowItem): string {
  const source = level.source === 'server' ? "the server's strictness" : show(level.id, level.source);
  return `The level is “${LEVEL_LABELS[level.severity]}”, from ${source}.`;
}

/** The heading of a test's answer. */
export const VERDICT_LABELS = {
  allowed: '✅ Message would be ALLOWED',
  kept: '⚠️ Message would be KEPT and logged',
  censored: '❌ Message would be CENSORED',
  blocked: '❌ Message would be BLOCKED',
};

export function verdictNameOf({
  consequence,
}: Pick<TestedDecision, 'consequence'>): keyof typeof VERDICT_LABELS {
  if (!consequence) return 'allowed';
  if (consequence.remedy === 'keep') return 'kept';
  return consequence.remedy === 'repost' && !consequence.not_reposted ? 'censored' : 'blocked';
}

export const verdictOf = (decision: TestedDecision): string => VERDICT_LABELS[verdictNameOf(decision)];

export function describeConsequence(consequence: NonNullable<TestedDecision['consequence']>): string {
  const { severity, strikes, strikes_withheld, punishments, not_reposted } = consequence;
  const gravest = punishments.at(-1);
  const sentence = strikes_withheld
    ? `The worst match is ${severity}, but doubtful. It earns ${countStrikes(strikes_withheld)} only if a moderator confirms it.`
    : `The worst match is ${severity}, which earns ${countStrikes(strikes)}${gravest ? ` and ${describePunishment(gravest)}` : ''}.`;
  return not_reposted ? `${sentence} It would only be deleted. ${not_reposted}` : sentence;
}
