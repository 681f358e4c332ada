import type { Context } from '../context';
import type { Visibility } from '../rights/visibility';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface JobContext extends Context {
  visibility: Visibility;
  /** Ask between steps: it keeps the turn, and is false once the process is stopping or another has taken over. */
  mayContinue(): Promise<boolean>;
}

/** Work that recurs. A run can be cut short at any point, so the next must be able to finish it. */
export interface Job {
  /** Stored in the database, so it never changes. */
  name: string;
  everyMs: number;
  run(context: JobContext): Promise<void>;
}
