import { hasInnocentSense, isUsedAsInsult, needsHostileContext } from '../list/contexts';
import * as T from '../search/transformations';
import type { Candidate } from './candidate';
import type { Rules } from './rule';

/** A visible disguise shows intent. One doubled letter does not: "slutt" is Norwegian. */
const isUndisguised = (c: Candidate) =>
  !c.partial &&
  !c.decorated &&
  !c.has(T.SUBSTITUTED | T.SPLIT | T.MASKED) &&
  (!c.has(T.REPEATED) || c.typed.length === c.key.length + 1);

/** Whether a word that is spelled as an entry means something else where it stands. None applies to an admin's own words. */
export const MEANING: Rules = {
  'innocent-sense': {
    reason: 'Here it is a name, or part of an innocent phrase.',
    example: 'Moby Dick',
    spares: (c) => !c.custom && isUndisguised(c) && hasInnocentSense(c.entry, c.context.view.text, c.start),
  },
  'not-hostile': {
    reason: 'These words offend only when they are aimed at someone.',
    example: 'a cracker with cheese',
    spares: (c) => needsHostileContext(c.entry) && !isUsedAsInsult(c.entry, c.context.view.text, c.start),
  },
};
