import { createFilter } from '@profanity/filter-engine';
import { round } from '../results';

/** Of the texts that are flagged, the percent that have a certain match. */
export function certainPercent(texts: string[]): number {
  const flagged = texts.filter(createFilter().test);
  const certain = flagged.filter(createFilter({ minConfidence: 'certain' }).test);
  return round((100 * certain.length) / flagged.length);
}
