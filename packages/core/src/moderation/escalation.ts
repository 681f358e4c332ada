import type { ActionTaken, Settings, Step } from '../shared';

/** What a strike earns besides the deletion. */
export interface Plan {
  timeoutMinutes: number | null;
  kick: boolean;
}

/** `held` marks punishments that this burst of messages has already earned. */
export function escalate(
  settings: Settings,
  strikes: number,
  held: { timeout: boolean; kick: boolean },
): Plan {
  const mode = settings.log_only ? 'delete_only' : settings.action_type;
  const timeout =
    mode !== 'delete_only' && strikes >= settings.timeout_after_swears && !held.timeout && !held.kick;
  return {
    timeoutMinutes: timeout ? settings.timeout_minutes : null,
    kick: mode === 'delete_timeout_kick' && strikes >= settings.kick_after_swears && !held.kick,
  };
}

/** Strikes older than this have lapsed. Months are UTC's. */
export function strikeWindowStart(settings: Settings, now: Date): Date {
  switch (settings.strike_expiry) {
    case 'never':
      return new Date(0);
    case 'monthly':
      return new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth()));
    case 'days':
      return new Date(now.getTime() - settings.strike_expiry_days * 86_400_000);
  }
}

const BY_GRAVITY = ['kick', 'timeout', 'delete', 'block', 'rename'] as const;

export function gravestAction(steps: readonly Step[]): ActionTaken {
  // A message that had already gone is as good as deleted; a member who had already left was not kicked.
  const happened = (action: Step['action']) =>
    steps.some(
      (step) =>
        step.action === action &&
        (step.outcome === 'done' || (step.outcome === 'skipped' && action === 'delete')),
    );
  return BY_GRAVITY.find(happened) ?? 'none';
}
