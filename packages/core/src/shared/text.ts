export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** Cuts between characters, never inside a surrogate pair. `max` counts UTF-16 units, the ellipsis included. */
export function truncate(text: string, max: number): string {
  if (text.length <= max) return text;
  return `${text.slice(0, max - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** "a, b, c and 12 more". `total` is for items that are only the first of a longer list. */
export function summarise(
  items: readonly string[],
  max = 10,
  total = items.length,
  andMore = (shown: string, count: number) => `${shown} and ${formatCount(count)} more`,
): string {
  const shown = items.slice(0, max).join(', ');
  return total > max ? andMore(shown, total - max) : shown;
}

export function isSnowflake(value: unknown): value is string {
  return typeof value === 'string' && /^[1-9]\d{14,19}$/.test(value);
}

export function without(items: readonly string[], unwanted: readonly string[]): string[] {
  const dropped = new Set(unwanted);
  return items.filter((item) => !dropped.has(item));
}

export function among(items: readonly string[], wanted: readonly string[]): string[] {
  const kept = new Set(wanted);
  return items.filter((item) => kept.has(item));
}

export type ItemKind = 'word' | 'channel' | 'role';
/** Turns a word or an id into what chat or the dashboard displays. */
export type ShowItem = (value: string, kind: ItemKind) => string;

/** "a, b and c" */
export const allOf = (items: string[]) => new Intl.ListFormat('en-GB').format(items);
