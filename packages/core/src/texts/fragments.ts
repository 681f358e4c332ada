import { SPLIT } from '../shared';

export interface Fragment {
  id: string;
  text: string;
  /** When it was posted, in milliseconds. */
  at: number;
}

/** Whether a message could be a part of a word. One that is not ends its author's run. */
export const isFragment = (text: string) => text !== '' && text.length <= SPLIT.characters;

/** An author's run of fragments, oldest first, once `next` has come. An edit takes its message's place. */
export function withFragment<One extends Fragment>(held: readonly One[], next: One): One[] {
  if (held.some(({ id }) => id === next.id)) return held.map((one) => (one.id === next.id ? next : one));
  const run = held.filter(({ at }) => next.at - at <= SPLIT.seconds * 1_000);
  run.splice(run.findLastIndex(({ at }) => at <= next.at) + 1, 0, next);
  // Single letters count as one short message: the last eight of "scunthorpe" are another word.
  const isSpelling = run.slice(-SPLIT.messages).every(({ text }) => text.length === 1);
  return run.slice(-(isSpelling ? SPLIT.characters : SPLIT.messages));
}
