import type { Dictionary } from '../dictionary/dictionary';
import { Compounds } from '../lexicon/compounds';
import type { Lexicon, Spelling } from '../lexicon/lexicon';
import { ROOT, type Trie } from '../lexicon/trie';
import { Cells } from '../normalize/cells';
import { DIGIT, LETTER, MASK } from '../normalize/fold';
import { isLatin, VOWELS } from '../normalize/look-alikes';
import { beginsWord, mayBegin } from '../search/matcher';
import { Search } from '../search/search';
import * as T from '../search/transformations';
import { GUESSES } from '../thresholds';
import { LETTERS, LONE } from './opening';

/** One bit for each severity of which it may hold a match. */
export const suspectFrom = (level: number): number => -1 << (29 + level);
export const SUSPECT = suspectFrom(0);
const suspectAt = ({ entry, byAccents }: Spelling) => (byAccents ? SUSPECT : 1 << (29 + entry.level));

const APOSTROPHE = 39;

function continuationsOf(trie: Trie<Spelling>, node: number, phraseOnly: boolean): number {
  const gap = trie.gap(node);
  return ((phraseOnly ? 0 : trie.letters(node)) | (gap && trie.letters(gap))) & LETTERS;
}

function leadsNowhere(trie: Trie<Spelling>, text: string, start: number, end: number): boolean {
  const second = end - start > 1 ? text.charCodeAt(start + 1) | 32 : 0;
  return isLatin(second) && !trie.mayBeginWith(text.charCodeAt(start) | 32, second);
}

/** The summary of a safe word, from one path down the trie. */
export function summarizeSafeWord(
  { trie, hasOpenStart }: Lexicon,
  text: string,
  start: number,
  end: number,
): number {
  if (!hasOpenStart && leadsNowhere(trie, text, start, end)) return 0;
  let summary = end - start === 1 ? LONE : 0;
  for (let from = start; from < (hasOpenStart ? end : start + 1); from++) {
    let node = ROOT;
    let contracted = false;
    for (let at = from; at < end; at++) {
      const code = text.charCodeAt(at) | 32;
      if (!isLatin(code)) {
        if (trie.child(node, APOSTROPHE) || trie.value(node)) return SUSPECT;
        contracted = true;
        continue;
      }
      node = trie.child(node, code);
      if (node === ROOT) break;
      for (let spelling = trie.value(node); spelling; spelling = spelling.other) {
        const { openStart, openEnd } = spelling.entry;
        if ((from === start || openStart) && (at === end - 1 || openEnd)) summary |= suspectAt(spelling);
      }
    }
    if (node !== ROOT) summary |= continuationsOf(trie, node, contracted || from > start);
  }
  return summary;
}

const cells = new Cells();
const search = new Search(cells);

/** The end of a word, or zero if what follows could disguise more of it: "bush1t", "bush*t", "of.u.c.k". */
function endOfUndisguisedWord(from: number): number {
  let to = from + 1;
  while (cells.joined(to)) to++;
  const beyond = to < cells.length ? cells.next[to] : to;
  return cells.wordLike(to) || cells.isLone(beyond) || (cells.kind[to] & MASK && cells.wordLike(beyond))
    ? 0
    : to;
}

/** The summary of any other token, from a search of it alone. */
export function summarizeToken(lexicon: Lexicon, token: string, dictionary: Dictionary): number {
  const { trie, hasOpenStart } = lexicon;
  const { length, kind, next, start, end } = cells.read(token);
  let summary = 0;
  let from = 1;
  function noteEnd(node: number, flags: number): void {
    const phraseOnly = (flags & (T.EDITS | T.RESPELLED | T.IMPROVISED_MASK) || kind[from] & DIGIT) !== 0;
    summary |=
      continuationsOf(trie, node, phraseOnly) | (cells.joined(from) || kind[next[from]] & LETTER ? 0 : LONE);
    // The space may hide a vowel: "f ck".
    if (phraseOnly || flags & (T.SPLIT | T.SUBSTITUTED | T.MASKED)) return;
    for (let vowels = trie.letters(node) & VOWELS; vowels !== 0; vowels &= vowels - 1)
      summary |= trie.letters(trie.letterChild(node, vowels & -vowels)) & LETTERS;
  }

  for (search.guesses = GUESSES.atWordStart; from < length && search.guesses > 0; from++) {
    // Nothing begins in a safe word that leads nowhere as it is spelled.
    if (!cells.joined(from) && cells.joined(from + 1)) {
      const to = endOfUndisguisedWord(from);
      if (
        to > 0 &&
        dictionary.isWord(token, start[from], end[to - 1]) &&
        !summarizeSafeWord(lexicon, token, start[from], end[to - 1])
      )
        from = to;
    }
    if (from === length || !mayBegin(cells, from)) continue;
    const inside = cells.joined(from) && !hasOpenStart;
    search.onEnd = inside ? undefined : noteEnd;
    for (const { spelling, to } of search.run(
      lexicon,
      from,
      beginsWord(cells, from) ? 0 : T.EDITS,
      search.guesses,
    )) {
      const { compounds, openEnd } = spelling.entry;
      if (compounds !== Compounds.none || !(inside || (cells.joined(to) && !openEnd)))
        summary |= suspectAt(spelling);
    }
  }
  return search.guesses > 0 ? summary : SUSPECT;
}
