import type { Settings } from '../shared';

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
