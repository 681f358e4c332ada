import { formatCount } from '@bleep/core/shared';

export function percent(value: number): string {
  // Rounding must not turn a few mistakes into none, nor nearly all into all.
  const digits = value > 0 && (value < 1 || value > 99.9) ? 2 : 1;
  const shown = value > 0 && value < 100 ? Math.min(Math.max(value, 0.01), 99.99) : value;
  return `${Number(shown.toFixed(digits))}%`;
}

/** Two significant digits, or a whole number. */
export function rounded(value: number): string {
  return value >= 100 ? formatCount(Math.round(value)) : String(Number(value.toPrecision(2)));
}

export function duration(milliseconds: number): string {
  return milliseconds < 1 ? `${rounded(milliseconds * 1000)} µs` : `${rounded(milliseconds)} ms`;
}

const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });

export function tally(count: number): string {
  return count < 100_000 ? formatCount(count) : COMPACT.format(count);
}
