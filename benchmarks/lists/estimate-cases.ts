import { profaneWords } from '@2toad/profanity';
import { createFilter } from '@profanity/filter-engine';
import ldnoobw from 'naughty-words/en.json';
import profaneWordsList from 'profane-words/words.json';
import { findImpact } from '../../packages/core/src/lists/preview/impact';
import { ORDINARY_WORDS } from '../../packages/core/src/lists/preview/ordinary-words.generated';
import { readList } from '../../packages/core/src/lists/read';
import { Pattern } from '../../packages/core/src/rules/patterns';
import { scan } from '../../packages/core/src/rules/scan';
import { type Entries, HARMFUL_SHARE, noEntries, type Split } from '../../packages/core/src/shared';
import { runAtOnce } from '../../packages/core/src/support/slices';
import { sequence } from '../speed/messages';

const words = (custom_words: string[]): Entries => ({ ...noEntries(), custom_words });
const patterns = (...some: string[]): Entries => ({ ...noEntries(), patterns: some });
const imported = (list: string[], split?: Split) =>
  readList({ list: 'blocked', content: Buffer.from(list.join('\n')), split }).entries;

export const NAMED_LISTS: Record<string, Entries> = {
  'LDNOOBW, English': imported(ldnoobw),
  'The same, split at spaces': imported(ldnoobw, 'words'),
  'profane-words': imported(profaneWordsList),
  "@2toad/profanity's English list": imported(profaneWords.get('en') ?? []),
  '`*ass*`': words(['*ass*']),
  '`noob, scam*, free nitro`': words(['noob', 'scam*', 'free nitro']),
  '`stupid, dumb, hate, kill`': words(['stupid', 'dumb', 'hate', 'kill']),
  '`i think, thank you`': words(['i think', 'thank you']),
  '`a, to, of`': words(['a', 'to', 'of']),
  'The pattern `\\d{2,}`': patterns(String.raw`\d{2,}`),
  'The pattern `\\bl+o+l+\\b`': patterns(String.raw`\bl+o+l+\b`),
};

/** Seeded lists of 1 to 30 ordinary words, common and rare, a fifth of them with a wildcard. */
export function randomLists(count: number): Entries[] {
  const vocabulary = ORDINARY_WORDS.split(' ');
  const next = sequence(11);
  const entry = () => `${vocabulary[Math.floor(100 * 200 ** next())]}${next() < 0.2 ? '*' : ''}`;
  return Array.from({ length: count }, () =>
    words([...new Set(Array.from({ length: 1 + next() * 30 }, entry))]),
  );
}

/** The estimated share, and the share of `messages` that the entries really block. */
export function compare(entries: Entries, messages: string[]) {
  const matchers = {
    filter: createFilter({ words: entries.custom_words, builtIn: false }),
    compiledPatterns: entries.patterns.map((source) => new Pattern(source)),
    allowed_words: [],
    named: [],
  };
  const measured = messages.filter((text) => runAtOnce(scan(matchers, text)).length).length / messages.length;
  const estimated = findImpact(entries, 0).ordinary_share;
  return { estimated, measured, asks: estimated > HARMFUL_SHARE, shouldAsk: measured > HARMFUL_SHARE };
}
