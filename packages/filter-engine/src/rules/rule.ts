import type { FilterOptions } from '../types';
import type { Candidate } from './candidate';

/** A reason to spare a stretch of text that spells an entry. */
export interface Rule {
  name: string;
  /** For a moderator to read. It never quotes the text. */
  reason: string;
  /** A text that only this rule spares, with the default options unless `options` gives others. */
  example: string;
  options?: FilterOptions;
  /** Set if it turns down readings that no person would see, which `explain` leaves out. */
  unreported?: true;
  spares(candidate: Candidate): boolean;
}
