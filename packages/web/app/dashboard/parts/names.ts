import type { ShowItem } from '@bleep/core/shared';

/** What the ids of channels and roles are called. Null while Discord has not said. */
export type Names = Record<string, string> | null;

export const showWith =
  (names: Names): ShowItem =>
  (value, kind) => {
    if (kind === 'word') return `“${value}”`;
    const name = names?.[value];
    return name ? `${kind === 'channel' ? '#' : '@'}${name}` : `${kind} ${value}`;
  };
