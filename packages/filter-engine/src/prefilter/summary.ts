import { isContraction } from '../dictionary/contractions';
import type { Dictionary } from '../dictionary/dictionary';
import { Compounds, type Lexicon, type Spelling } from '../lexicon/lexicon';
import { OTHER_LETTER, ROOT, type Trie } from '../lexicon/trie';
import { Cells } from '../normalize/cells';
import { ASCII, fold, LETTER, MASK, WORD } from '../normalize/fold';
import { ALL_LETTERS, DIGRAPHS, isLatin, letterBit, VOWELS } from '../normalize/look-alikes';
import { beginsWord, mayBegin } from '../search/matcher';
import { Search } from '../search/search';
import * as T from '../search/transformations';
import { FEW_LETTERS, GUESSES } from '../thresholds';

// All that a scan needs to know about a token fits two integers. Its summary says what may begin in it, and its
// opening what it may continue. In both, the low 27 bits are letters: an entry may run on where the two share a bit.

const LETTERS = ALL_LETTERS | OTHER_LETTER;
/** A lone character. Two in a row may spell out a misspelling, which no letter foretells: "f c u k". */
export const LONE = 1 << 27;
export const CONTINUATIONS = LETTERS | LONE;
/** In an opening: a safe word, perhaps contracted. The rules let it match only as it is spelled. */
export const SAFE = 1 << 28;
/** In a summary: one bit for each severity of which it may hold a match. */
export const suspectFrom = (level: number): number => -1 << (29 + level);
export const SUSPECT = suspectFrom(0);
const suspectAt = ({ entry }: Spelling) => 1 << (29 + entry.level);

const APOSTROPHE = /['’]/;
const DRAWN = new Int32Array(128);
for (const { keys, letter } of DIGRAPHS) DRAWN[keys.charCodeAt(0)] |= letter;

/** What the characters up to the first letter or digit could be read as, and whether that one stands alone. */
function firstReadings(text: string, start: number, end: number): number {
  let opening = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    const { key, kind, readings } = code < 128 ? ASCII[code] : fold(code)[0];
    if (kind & MASK || (code > 127 && (kind || !key || code >= 0xd800))) break;
    opening |=
      (letterBit(key) || OTHER_LETTER) |
      readings |
      (key < 128 ? DRAWN[key] : 0) |
      (readings && !kind ? LONE : 0);
    if (!(kind & WORD)) continue;
    while (at < end && ASCII[text.charCodeAt(at)]?.key === key) at++;
    return at < end && ASCII[text.charCodeAt(at)]?.kind & WORD ? opening : opening | LONE;
  }
  return CONTINUATIONS;
}

export function openingOf(text: string, start: number, end: number, dictionary: Dictionary): number {
  const opening = firstReadings(text, start, end);
  let letters = start;
  while (letters < end && isLatin(text.charCodeAt(letters) | 32)) letters++;
  if (letters === end) return dictionary.isWord(text, start, end) ? opening | SAFE : opening;
  if (letters === start || end - letters > FEW_LETTERS || !APOSTROPHE.test(text[letters])) return opening;
  const [stem, ending] = text.slice(start, end).toLowerCase().split(APOSTROPHE);
  return isContraction(stem, ending, dictionary) ? (opening & ~LONE) | SAFE : opening;
}

function continuationsOf(trie: Trie<Spelling>, node: number, phraseOnly: boolean): number {
  const gap = trie.gap(node);
  return ((phraseOnly ? 0 : trie.letters(node)) | (gap && trie.letters(gap))) & LETTERS;
}

/** The summary of a safe word, from one path down the trie. */
export function summarizeSafeWord(
  { trie, hasOpenStart }: Lexicon,
  text: string,
  start: number,
  end: number,
): number {
  let summary = end - start === 1 ? LONE : 0;
  for (let from = start; from < (hasOpenStart ? end : start + 1); from++) {
    let node = ROOT;
    let contracted = false;
    for (let at = from; at < end; at++) {
      const code = text.charCodeAt(at) | 32;
      if (!isLatin(code)) {
        if (trie.hasOtherChildren(node) || trie.value(node)) return SUSPECT;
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
    if (node === ROOT) continue;
    // An entry may end in punctuation, which is not part of the token: "wtf?".
    if (trie.hasOtherChildren(node) && text.charCodeAt(end) > 32) return SUSPECT;
    summary |= continuationsOf(trie, node, contracted || from > start);
  }
  return summary;
}

const cells = new Cells();
const search = new Search(cells);

/** The summary of any other token, from a search of it alone. */
export function summarizeToken({ trie, hasOpenStart }: Lexicon, token: string): number {
  const { length, kind, next } = cells.read(token);
  let [summary, lone] = [0, 0];
  function noteEnd(node: number, flags: number): void {
    const phraseOnly = (flags & (T.EDITS | T.RESPELLED | T.IMPROVISED_MASK)) !== 0;
    summary |= continuationsOf(trie, node, phraseOnly) | lone;
    // The space may hide a vowel: "f ck".
    if (phraseOnly || flags & (T.SPLIT | T.SUBSTITUTED | T.MASKED)) return;
    for (let vowels = trie.letters(node) & VOWELS; vowels !== 0; vowels &= vowels - 1)
      summary |= trie.letters(trie.letterChild(node, vowels & -vowels)) & LETTERS;
  }

  search.guesses = GUESSES.atWordStart;
  for (let at = 1; at < length && search.guesses > 0; at++) {
    if (!mayBegin(cells, at)) continue;
    const inside = cells.joined(at) && !hasOpenStart;
    lone = (kind[at - 1] | kind[next[at]]) & LETTER ? 0 : LONE;
    search.onEnd = inside ? undefined : noteEnd;
    for (const { spelling, to } of search.run(
      trie,
      at,
      beginsWord(cells, at) ? 0 : T.EDITS,
      search.guesses,
    )) {
      const { compounds, openEnd } = spelling.entry;
      if (compounds !== Compounds.none || !(inside || (cells.joined(to) && !openEnd)))
        summary |= suspectAt(spelling);
    }
  }
  return search.guesses > 0 ? summary : SUSPECT;
}
