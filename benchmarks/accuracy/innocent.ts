import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Test } from '../filters';
import type { Corpus } from './corpus';

const LABELS = readFileSync(new URL('./flag-labels.txt', import.meta.url), 'utf8').split('\n');

const idOf = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 12);

/** The flags of a set with a held-out half must stay unread, so they have no labels. */
export const hasFlagLabels = ({ goal, split }: Corpus): boolean => goal === 'allow' && !split;

/** How many texts a filter flags, and how many of those are innocent. One without a label counts as innocent. */
export function countFlags({ samples }: Corpus, test: Test): { flagged: number; innocent: number } {
  const flagged = samples.map(({ text }) => text).filter((text) => test(text));
  const innocent = flagged.filter((text) => !LABELS.includes(`${idOf(text)} crude`));
  for (const text of innocent) {
    if (!LABELS.includes(`${idOf(text)} innocent`))
      console.warn(`No label in flag-labels.txt: ${idOf(text)} ${text}`);
  }
  return { flagged: flagged.length, innocent: innocent.length };
}
