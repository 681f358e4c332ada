import { createHash } from 'node:crypto';
import type { Lists } from '../filters';

export interface Sample extends Lists {
  text: string;
  /** The right verdict, in a set where it varies. */
  block?: boolean;
}

export interface Corpus {
  name: string;
  /** `labelled` scores right verdicts. The others score the share flagged. */
  goal: 'block' | 'allow' | 'labelled' | 'none';
  samples: Sample[];
  /** Whether half of it was kept unread while the rules were written. */
  split: boolean;
}

/** Never read the misses of a held-out text: its score is the only estimate of accuracy on new text. */
export const isHeldOut = (text: string): boolean =>
  createHash('sha256').update(`held-out ${text}`).digest().readUInt8(0) < 128;
