import type { Severity } from '@profanity/filter-engine';
import { counted } from '../text';
import { bansFor } from './ladder';

/** The most lenient first. */
export const TREATMENT_LABELS = { keep: 'Keep and log', censor: 'Censor', delete: 'Delete' };
export const MAX_RESPONSE_STRIKES = 50;

export interface SeverityResponse {
  message: keyof typeof TREATMENT_LABELS;
  strikes: number;
}

export type Responses = Record<Severity, SeverityResponse>;

export const DEFAULT_RESPONSE: SeverityResponse = { message: 'delete', strikes: 1 };

export const countStrikes = (strikes: number) => (strikes ? counted(strikes, 'strike') : 'no strike');

/** What a moderator gives by confirming a text: "1 strike and a ban". */
export const describeEarning = (
  policy: { ban_for_slurs: boolean },
  severity: Severity | null,
  strikes: number,
) => `${countStrikes(strikes)}${strikes && bansFor(policy, severity) ? ' and a ban' : ''}`;
