import { runSteps } from '../steps';
import { SEVERITIES } from '../types';
import { type Entry, isMarked, type Lexicon, spellingOf } from './lexicon';
import { snapshot } from './snapshot';
import { Trie } from './trie';

let lexicon: Lexicon | undefined;

function load(): Lexicon {
  const saved = snapshot();
  const entries = saved.entries.map(
    ([word, severity, category, oftenDisguised, compounds], rank): Entry => ({
      word,
      severity,
      category,
      level: SEVERITIES.indexOf(severity),
      rank,
      oftenDisguised,
      compounds,
      openStart: false,
      openEnd: false,
    }),
  );
  const keys = saved.keys.split(',');
  const spellings = saved.links.map((link, at) =>
    spellingOf(entries[link >> 2], keys[at], (link & 1) > 0, (link & 2) > 0),
  );
  const trie = runSteps(Trie.fromSorted(keys, spellings, isMarked));
  return { trie, hasOpenStart: false, hasPunctuation: false };
}

/** Loaded on first use, and shared by every filter whatever it selects. */
export const builtInLexicon = (): Lexicon => (lexicon ??= load());
