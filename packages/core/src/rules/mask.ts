import type { Sliced } from '../support/slices';
import { type Matchers, scan } from './scan';

/** Unlike an asterisk, it means nothing in Markdown. */
export const MASK = '█';

/** The text with every match masked, and no longer than it was. Undefined if that still matches. */
export function* mask(matchers: Matchers, text: string): Sliced<string | undefined> {
  const hidden = new Uint8Array(text.length);
  for (const { start, end } of yield* scan(matchers, text, { every: true })) hidden.fill(1, start, end);
  const masked = text.replace(/\S[\p{M}\p{Cf}]*/gu, (character, at: number) =>
    hidden[at] ? MASK : character,
  );
  return (yield* scan(matchers, masked)).length ? undefined : masked;
}
