import { type Entry, isMarked, type Lexicon, type Spelling } from '../match/lexicon';
import { Starts } from '../match/starts';
import { Trie } from '../match/trie';
import { runSteps } from '../steps';
import { snapshot } from './snapshot';

let lexicon: Lexicon | undefined;

function load(): Lexicon {
  const saved = snapshot();
  const entries = saved.entries.map(
    ([word, severity, category, prime, glue], rank): Entry => ({
      word,
      severity,
      category,
      rank,
      prime,
      glue,
      openStart: false,
      openEnd: false,
    }),
  );
  const keys = saved.keys.split(',');
  const spellings = saved.links.map(
    (link, at): Spelling => ({
      key: keys[at],
      entry: entries[link >> 1],
      exact: (link & 1) === 1,
      other: undefined,
    }),
  );
  const trie = runSteps(Trie.fromSorted(keys, spellings, isMarked));
  return { trie, starts: new Starts(trie), hasOpenStart: false };
}

/** Loaded on first use, and shared by every filter whatever it selects. */
export const builtInLexicon = (): Lexicon => (lexicon ??= load());
