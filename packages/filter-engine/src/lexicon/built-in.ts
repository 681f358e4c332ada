import { runAtOnce } from '../steps';
import { isMarked, type Lexicon, spellingOf } from './lexicon';
import { snapshot } from './snapshot';
import { Trie } from './trie';

let lexicon: Lexicon | undefined;

function load(): Lexicon {
  const { entries, keys, links } = snapshot();
  const all = links.map((link, at) => spellingOf(entries[link >> 2], keys[at], !!(link & 1), !!(link & 2)));
  return {
    trie: runAtOnce(Trie.build(keys, all, isMarked)),
    hasOpenStart: false,
    isCustom: false,
    hasPunctuation: false,
    opensWithQuote: false,
    lookAlikes: undefined,
  };
}

/** Loaded on first use, and shared by every filter whatever it selects. */
export const builtInLexicon = (): Lexicon => (lexicon ??= load());
