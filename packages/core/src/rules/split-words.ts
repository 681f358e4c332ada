import { SPLIT } from '../shared';

export interface Fragment {
  id: string;
  text: string;
  /** When it was posted, in milliseconds. */
  at: number;
}

/**
 * The messages that could be parts of one word, oldest first, once `next` has come from the same author. An edit
 * takes its message's place, and a long message ends the run.
 */
export function withFragment<One extends Fragment>(held: readonly One[], next: One): One[] {
  if (!next.text || next.text.length > SPLIT.characters) return held.filter(({ at }) => at > next.at);
  if (held.some(({ id }) => id === next.id)) return held.map((one) => (one.id === next.id ? next : one));
  const run = held.filter(({ at }) => next.at - at <= SPLIT.seconds * 1_000);
  run.splice(run.findLastIndex(({ at }) => at <= next.at) + 1, 0, next);
  return run.slice(-SPLIT.messages);
}
