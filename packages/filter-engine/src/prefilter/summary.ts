import { isContraction } from '../dictionary/contractions';
import type { Dictionary } from '../dictionary/dictionary';
import type { Lexicon, Spelling } from '../lexicon/lexicon';
import { ROOT, type Trie } from '../lexicon/trie';
import { View } from '../markup/view';
import { Cells } from '../normalize/cells';
import { ASCII, LETTER, MASK, WORD } from '../normalize/fold';
import { ALL_LETTERS, DIGRAPHS, isLatin, letterBit, VOWELS } from '../normalize/look-alikes';
import type { Candidate } from '../rules/candidate';
import { Context, type Setup } from '../rules/context';
import { RULES } from '../rules/table';
import { Matcher } from '../search/matcher';
import { Search } from '../search/search';
import { EDITS, IMPROVISED_MASK, MASKED, RESPELLED, SPLIT, SUBSTITUTED } from '../search/transformations';
import { FEW_LETTERS } from '../thresholds';
import { SEVERITIES } from '../types';

// All that a scan needs to know about a token fits two integers. Its summary says what may begin in it, and its
// opening what it may continue. In both, the low 26 bits are letters: an entry may run on where the two share a bit.

/** Something other than a to z. */
const OTHER = 1 << 26;
/** A lone character. Two in a row may spell out a misspelling, which no letter foretells: "f c u k". */
export const LONE = 1 << 27;
export const CONTINUATIONS = ALL_LETTERS | OTHER | LONE;

// In a summary only.
/** The entry that may run on is a phrase. */
export const PHRASE = 1 << 28;
/** One bit for each severity of which it may hold a match. */
export const suspectFrom = (level: number): number => -1 << (29 + level);
export const SUSPECT = suspectFrom(0);

// In an opening only.
/** A safe word, perhaps contracted. The rules let it match only as it is spelled. */
export const SAFE = 1 << 28;
/** An everyday word. Two of those in a row are never one word broken up. */
export const COMMON = 1 << 29;

const APOSTROPHE = /['’]/;
/** What each ASCII character could continue. */
const OPENINGS = Int32Array.from(ASCII, ({ key, kind, readings }) =>
  kind & WORD && !(kind & MASK) ? (letterBit(key) || OTHER) | readings : CONTINUATIONS,
);
for (const { keys, letter } of DIGRAPHS) OPENINGS[keys.charCodeAt(0)] |= letter;

const lowerCase = (text: string, at: number) => {
  const code = text.charCodeAt(at);
  return code >= 65 && code <= 90 ? code | 32 : code;
};

export function openingOf(text: string, start: number, end: number, dictionary: Dictionary): number {
  const first = lowerCase(text, start);
  if (first > 127) return CONTINUATIONS;
  let [run, letters] = [start + 1, start];
  while (run < end && lowerCase(text, run) === first) run++;
  while (letters < end && isLatin(lowerCase(text, letters))) letters++;
  const opening = OPENINGS[first] | (run < letters ? 0 : LONE);
  if (letters === start) return opening;
  if (letters === end) {
    const kind = dictionary.classify(text, start, end, SAFE | COMMON, SAFE);
    return kind & COMMON || end - start >= FEW_LETTERS ? opening | kind : opening;
  }
  if (end - letters > FEW_LETTERS || !APOSTROPHE.test(text[letters])) return opening;
  const [stem, ending] = [
    text.slice(start, letters).toLowerCase(),
    text.slice(letters + 1, end).toLowerCase(),
  ];
  return isContraction(stem, ending, dictionary) ? (opening & ~LONE) | SAFE | COMMON : opening;
}

function continuationsOf(trie: Trie<Spelling>, node: number, phraseOnly: boolean): number {
  const onward = (from: number) => trie.letters(from) | (trie.hasOtherChildren(from) ? OTHER : 0);
  const gap = trie.gap(node);
  return (phraseOnly ? 0 : onward(node)) | (gap ? onward(gap) | PHRASE : 0);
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
    let [node, contracted] = [ROOT, false];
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
        const { openStart, openEnd, level } = spelling.entry;
        if ((from === start || openStart) && (at === end - 1 || openEnd)) summary |= 1 << (29 + level);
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
const WORD_RULES = RULES.filter((rule) => !rule.contextual);

/** The summary of any other token, from a search of it alone with the rules that look no further. */
export function summarizeToken(lexicon: Lexicon, token: string, setup: Setup): number {
  const { trie } = lexicon;
  const { length, kind, next } = cells.read(token);
  let lastRun = length - 1;
  while (lastRun > 1 && next[lastRun - 1] === length) lastRun--;
  let summary = kind[lastRun - 1] & kind[lastRun] & LETTER ? 0 : LONE;
  search.onEnd = (node, flags) => {
    const phraseOnly = (flags & (EDITS | RESPELLED | IMPROVISED_MASK)) !== 0;
    summary |= continuationsOf(trie, node, phraseOnly);
    // The space may hide a vowel: "f ck".
    if (phraseOnly || flags & (SPLIT | SUBSTITUTED | MASKED)) return;
    for (let vowels = trie.letters(node) & VOWELS; vowels !== 0; vowels &= vowels - 1)
      summary |= trie.letters(trie.letterChild(node, vowels & -vowels));
  };
  const matches: Candidate[] = [];
  new Matcher(new Context(new View(token), cells, setup), lexicon, search, WORD_RULES).find(
    1,
    length,
    matches,
  );
  // Another rule may spare that match, and leave its place to a worse one.
  const isWhole = ({ direct, wordTo }: Candidate) => direct && wordTo === length;
  for (const match of matches)
    summary |= isWhole(match) ? 1 << (29 + SEVERITIES.indexOf(match.entry.severity)) : SUSPECT;
  return summary;
}
