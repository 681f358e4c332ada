import type { LadderStep, Punishment } from './policy/ladder';

export interface RunningTimeout {
  until: string;
  /** The violation that earned it. Null for one that somebody else gave. */
  entry_id: string | null;
}

export interface MemberStanding {
  id: string;
  username: string;
  avatar: string | null;
  /** Null when Discord did not say. */
  in_server: boolean | null;
  timeout: RunningTimeout | null;
  strikes: number;
  /** The oldest of them. One that a moderator added has no `entry_id`. */
  in_force: {
    id: string;
    count: number;
    entry_id: string | null;
    timestamp: string;
    lapses_at: string | null;
  }[];
  /** What one more strike earns. */
  next_strike: Punishment[];
  /** The lowest step of the ladder that they have not reached. */
  next_step: LadderStep | null;
  /** The latest changes to their strikes that moderators made. */
  adjustments: { id: string; before: number; after: number; by: string; timestamp: string }[];
}
