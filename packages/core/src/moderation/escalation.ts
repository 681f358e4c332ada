import {
  ACTION_NAMES,
  type ActionTaken,
  isMilder,
  type Punishment,
  punishmentsAt,
  type Settings,
  type Step,
} from '../shared';

/** What so many strikes earn. `held` is what this burst of messages has earned already: only worse is added. */
export function escalate(settings: Settings, strikes: number, held: Punishment[]): Punishment[] {
  return punishmentsAt(settings, strikes).filter((next) => held.every((earlier) => isMilder(earlier, next)));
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

/** When a strike that was given `at` lapses, if it does. */
export function strikeLapse(settings: Settings, at: Date): Date | undefined {
  switch (settings.strike_expiry) {
    case 'never':
      return undefined;
    case 'monthly':
      return new Date(Date.UTC(at.getUTCFullYear(), at.getUTCMonth() + 1));
    case 'days':
      return new Date(at.getTime() + settings.strike_expiry_days * 86_400_000);
  }
}

export function gravestAction(steps: readonly Step[]): ActionTaken {
  // A message that had already gone is as good as deleted; a member who had already left was not punished.
  const happened = (action: Step['action']) =>
    steps.some(
      (step) =>
        step.action === action &&
        (step.outcome === 'done' ||
          (step.outcome === 'skipped' && (action === 'delete' || action === 'unreact'))),
    );
  return ACTION_NAMES.findLast(happened) ?? 'none';
}
