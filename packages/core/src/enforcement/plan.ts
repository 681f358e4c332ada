// Pure: which steps a decision leads to.
import type { Decision } from '../rules/decide';
import {
  type Escalation,
  isMilder,
  isPunishment,
  type Punishment,
  punishmentsAt,
  type Settings,
  type StepKind,
} from '../shared';
import { newStep, type Step } from './step';
import type { PostedText } from './violation';

export interface Circumstances {
  runner: string;
  at: Date;
  /** Absent for live chat. A member is told of their backlog once, with its last violation. */
  backlog?: { isLast: boolean };
}

/** Whether its author loses something by it, or may. */
export const hasEffect = ({ blamed, strikes, strikes_withheld, remedy }: Decision) =>
  blamed && (strikes + strikes_withheld > 0 || remedy !== 'keep');

/** All but the punishments, which depend on the strikes that are stored. */
export function planSteps(
  text: PostedText,
  decision: Decision,
  { runner, at, backlog }: Circumstances,
): Step[] {
  const { remedy, blamed, finding } = decision;
  const { settings } = decision.rules;
  const steps: Step[] = [];
  const plan = (kind: StepKind, data?: Step['data']) => steps.push(newStep(kind, runner, at, data));

  if (remedy === 'delete' || remedy === 'repost') plan('delete', { messageIds: text.messageIds });
  if (remedy === 'repost') {
    const reason = backlog ? ({ code: 'after_downtime' } as const) : decision.notReposted;
    if (reason) steps.push({ kind: 'repost', state: 'skipped', reason });
    else plan('repost');
  } else if (remedy && remedy !== 'delete') plan(remedy);
  // For when Discord's limit defers the rename.
  if (remedy === 'rename' && finding.context === 'thread_title') plan('lock');

  const isTold = hasEffect(decision) && settings.notify_by_dm && (backlog?.isLast ?? true);
  const returnsText = blamed && settings.return_text && remedy !== 'keep' && text.isReturnable;
  if (isTold) plan('dm');
  else if (returnsText) plan('dm', { isForText: true });
  if (returnsText) plan('text');
  // AutoMod tells the member itself.
  if (hasEffect(decision) && settings.notify_in_channel && remedy !== 'block' && !backlog) plan('notice');
  if (settings.log_channel_id) plan('log');
  return steps;
}

/** How a member is told that a moderator has held a text against them. */
export function planTelling(settings: Settings, at: Date): Step[] {
  return [
    ...(settings.notify_by_dm ? [newStep('dm', null, at)] : []),
    ...(settings.notify_in_channel ? [newStep('notice', null, at)] : []),
  ];
}

/** What so many strikes earn. `held` is what this burst of messages has earned already: only worse is added. */
export function planPunishments(escalation: Escalation, strikes: number, held: Punishment[]): Punishment[] {
  return punishmentsAt(escalation, strikes).filter((next) =>
    held.every((earlier) => isMilder(earlier, next)),
  );
}

export const punishmentOf = ({ kind, data }: Pick<Step, 'kind' | 'data'>): Punishment | undefined =>
  isPunishment(kind) ? { action: kind, minutes: data?.minutes } : undefined;
