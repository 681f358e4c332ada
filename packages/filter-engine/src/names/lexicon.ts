import { buildLexicon, type Entry, type Lexicon, type Spelling } from '../lexicon/lexicon';
import { spellingsOf } from '../list/spellings';
import { runAtOnce } from '../steps';
import { SEVERITIES } from '../types';
import { nameGroups } from './list';

const lexicons = new WeakMap<Lexicon, Lexicon>();

/** The frank sexual terms of a list, which are mild in a sentence, as strong entries. */
function* raised({ trie }: Lexicon): Generator<Spelling> {
  for (const first of trie.values) {
    for (let spelling = first; spelling; spelling = spelling.other) {
      if (spelling.entry.category !== 'sexual' || spelling.entry.severity !== 'mild') continue;
      const entry: Entry = { ...spelling.entry, severity: 'strong', level: SEVERITIES.indexOf('strong') };
      yield { ...spelling, entry, other: undefined };
    }
  }
}

/** What matches in a name beside the entries of `builtIn`. It is built when the first name is checked. */
export function nameLexicon(builtIn: Lexicon): Lexicon {
  const lexicon =
    lexicons.get(builtIn) ?? runAtOnce(buildLexicon([...raised(builtIn), ...spellingsOf(nameGroups())]));
  lexicons.set(builtIn, lexicon);
  return lexicon;
}
