import { WORDS } from '../src/dictionary/words.generated';
import { customSpellings } from '../src/lexicon/custom';
import { buildLexicon } from '../src/lexicon/lexicon';
import { viewsOf } from '../src/markup/views';
import { Cells } from '../src/normalize/cells';
import { LETTER, MASK, UNSPACED, WORD } from '../src/normalize/fold';
import { DIGRAPHS, isLatin, letterBit } from '../src/normalize/look-alikes';
import { readSettings } from '../src/options';
import { toMatch, withoutOverlaps } from '../src/report/matches';
import { AllowList } from '../src/rules/allow-list';
import { Candidate } from '../src/rules/candidate';
import { Context } from '../src/rules/context';
import { doubtOf } from '../src/rules/doubts';
import { firstToSpare } from '../src/rules/rule';
import { RULES } from '../src/rules/table';
import { beginsWord, byPreference, mayBegin } from '../src/search/matcher';
import * as T from '../src/search/transformations';
import { runAtOnce } from '../src/steps';
import { LONGEST_SEPARATOR } from '../src/thresholds';
import { vocabularyOf } from '../src/vocabulary';

// The slow, obvious matcher. It tries every spelling at every place, with no trie, no prefilter, no cache, no
// pruning and no limit on guesses. It shares with the engine only what defines a verdict: the folding and the rules.

const SPACE = 32;

/** The ways to read the cell `at` as a letter: for each, the cell after it and the transformation. */
function readingsAs(cells, at, letter, lookAlikes, withDigraphs = true) {
  const ways = [];
  if (lookAlikes?.get(cells.key[at])?.includes(letter)) ways.push([at + 1, T.SUBSTITUTED | T.OTHER_ALPHABET]);
  if (cells.key[at] === letter) ways.push([at + 1, 0]);
  else if (cells.readings[at] & letterBit(letter)) ways.push([at + 1, T.standInFlag(cells, at)]);
  for (const { keys, letter: drawn, plain } of withDigraphs ? DIGRAPHS : [])
    if (drawn === letterBit(letter) && cells.spells(at, keys))
      ways.push([at + keys.length, plain ? T.RESPELLED : T.SUBSTITUTED]);
  return ways;
}

/** The places to which separators lead from `from`, each with whether a mask's character lay among them. */
function separatorEnds(cells, from) {
  const ends = [];
  let skipped = 0;
  for (
    let at = from, runs = 0;
    runs < LONGEST_SEPARATOR && at < cells.length && !(cells.kind[at] & WORD);
    runs++
  ) {
    if (cells.kind[at] & MASK) skipped = T.SKIPPED_MASK;
    at = cells.next[at];
    if (at < cells.length && cells.key[at] !== SPACE) ends.push([at, skipped]);
  }
  return ends;
}

/** Every way in which the cells from `from` on spell one spelling. */
function align(cells, spelling, from, found) {
  const { letters, keys, lookAlikes } = spelling;
  const isSpelling = (length) => keys.has(String.fromCodePoint(...letters.slice(0, length)));

  /** `index` letters are done, and the cells before `at` are used. */
  function step(index, at, flags, gaps) {
    if (!T.areCompatible(flags)) return;
    if (index === letters.length) found.push({ spelling: spelling.listed, from, to: at, flags, gaps });
    take(index, at, flags, gaps);
    if (letters[index] === SPACE) read(index + 1, at, flags | T.JOINED, gaps);
    for (const [next, skipped] of separatorEnds(cells, at)) {
      if (letters[index] === SPACE) read(index + 1, next, flags | skipped | T.PHRASE, [...gaps, at, next]);
      take(index, next, flags | skipped | T.splitFlags(cells, at, next), [...gaps, at, next]);
    }
  }

  function read(index, at, flags, gaps) {
    if (at >= cells.length || cells.key[at] === SPACE) return;
    if (index < letters.length)
      for (const [next, flag] of readingsAs(cells, at, letters[index], lookAlikes))
        step(index + 1, next, flags | flag, gaps);
    // Or as a repeat of the letter before.
    if (index === 0) return;
    const [typed, last] = [cells.key[at], letters[index - 1]];
    const repeated = flags | T.REPEATED;
    if (typed === last) {
      if ((cells.kind[at] & (LETTER | UNSPACED)) === LETTER) step(index, cells.next[at], repeated, gaps);
    } else if (cells.readings[at] & letterBit(last)) {
      if (typed === cells.key[at - 1]) step(index, cells.next[at], repeated | T.standInFlag(cells, at), gaps);
      else if (!isLatin(typed) && !(flags & T.MIXED_REPEAT) && at > from + 1)
        step(index, cells.next[at], repeated | T.SUBSTITUTED | T.MIXED_REPEAT, gaps);
    }
  }

  function take(index, at, flags, gaps) {
    read(index, at, flags, gaps);
    const letter = letters[index];
    const conventional = cells.kind[at] & MASK;
    if (index > 0 && (T.hiddenLetters(cells, at) & letterBit(letter) || (conventional && letter > 127))) {
      const masked = (flags | T.maskFlags(cells, at)) + T.ONE_MASK;
      step(index + 1, at + 1, masked, cells.key[at] === SPACE ? [...gaps, at, at + 1] : gaps);
    }
    if (!(flags & T.EDITS) && !(cells.kind[at] & UNSPACED) && beginsWord(cells, from))
      edit(index, at, flags, gaps);
  }

  function edit(index, at, flags, gaps) {
    const [letter, following] = [letters[index], letters[index + 1]];
    const isLetter = cells.kind[at] & LETTER;
    if (index > 0 && isLetter)
      step(index, at + 1, flags | T.ADDED | (isSpelling(index) ? T.APPENDED : 0), gaps);
    if (letter === undefined || letter === SPACE) return;
    if (index > 0 && T.isReplaceable(cells, at) && cells.key[at] !== letter)
      step(index + 1, at + 1, flags | T.REPLACED, gaps);
    if (following === undefined || following === SPACE) {
      if (index > 0 && !(cells.kind[at] & WORD) && gaps.at(-1) !== at)
        step(index + 1, at, flags | T.dropFlags(letters[index - 1], letter, true), gaps);
      return;
    }
    if (index > 0) read(index + 1, at, flags | T.dropFlags(letters[index - 1], letter, false), gaps);
    if (cells.key[at] === letter) return;
    for (const [second, first] of readingsAs(cells, at, following, lookAlikes, false)) {
      for (const [next, skipped] of [[second, 0], ...separatorEnds(cells, second)]) {
        const split = next > second ? T.splitFlags(cells, second, next) | skipped : 0;
        for (const [end, flag] of readingsAs(cells, next, letter, lookAlikes, false))
          step(
            index + 2,
            end,
            flags | T.SWAPPED | first | flag | split,
            split ? [...gaps, second, next] : gaps,
          );
      }
    }
  }

  take(0, from, 0, []);
}

/** The spellings under each of their first two letters, since no alignment begins with any other. */
function spellingsOf({ trie, lookAlikes }) {
  const byLetter = new Map();
  const keys = new Set(trie.values.map((spelling) => spelling?.key));
  for (const first of trie.values)
    for (let listed = first; listed; listed = listed.other) {
      const letters = Array.from(listed.key, (letter) => letter.codePointAt(0));
      const spelling = { listed, keys, letters, lookAlikes };
      for (const letter of new Set(letters.slice(0, 2)))
        byLetter.set(letter, [...(byLetter.get(letter) ?? []), spelling]);
    }
  return [...byLetter];
}

/** Returns a function that should give what `createFilter(options).scan` gives. */
export function referenceScanner(options) {
  const { words, allow, builtIn, selection, packs } = readSettings(options);
  const { dictionary, languages, lexicon } = runAtOnce(vocabularyOf(WORDS, packs));
  const allowList = allow.length > 0 ? runAtOnce(AllowList.build(allow)) : undefined;
  const setup = { dictionary, languages, selection, allowList };
  const lexicons = [...(builtIn ? [lexicon] : []), runAtOnce(buildLexicon(customSpellings(words, true)))];
  const lists = lexicons.map((lexicon) => ({ lexicon, spellings: spellingsOf(lexicon) }));

  function matchAt(context, { lexicon, spellings }, at) {
    const found = [];
    const possible = spellings.filter(
      ([letter]) => readingsAs(context.cells, at, letter, lexicon.lookAlikes).length > 0,
    );
    for (const spelling of new Set(possible.flatMap(([, group]) => group)))
      align(context.cells, spelling, at, found);
    const unedited = found.filter(({ flags }) => !(flags & T.EDITS));
    const edited = found.filter(
      ({ flags, to, spelling }) =>
        flags & T.EDITS && !(flags & T.EDITS & ~spelling.edits) && T.isWordEdge(context.cells, to),
    );
    return [...unedited.sort(byPreference), ...edited.sort(byPreference)]
      .map((alignment) => new Candidate(context, lexicon, alignment))
      .find((candidate) => !firstToSpare(RULES, candidate));
  }

  return (text) => {
    const matches = [];
    for (const view of viewsOf(text)) {
      const context = new Context(view, new Cells().read(view.text), setup);
      for (const list of lists) {
        for (let at = 1; at < context.cells.length; at++) {
          const match = mayBegin(context.cells, at) && matchAt(context, list, at);
          if (!match) continue;
          matches.push(toMatch(match, doubtOf(match)));
          if (!match.has(T.PHRASE)) at = match.to - 1;
        }
      }
    }
    return withoutOverlaps(matches, text);
  };
}
