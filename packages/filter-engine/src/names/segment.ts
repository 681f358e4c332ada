import type { Dictionary } from '../dictionary/dictionary';
import { Compounds } from '../lexicon/compounds';
import type { Lexicon, Spelling } from '../lexicon/lexicon';
import { ROOT } from '../lexicon/trie';
import { isPartner } from '../list/partners';
import { FEW_LETTERS, LONG_ENTRY, LONGEST_NAME_PIECE, SHORT_ENTRY } from '../thresholds';
import { PERSONAL_NAMES } from './list';

/** What a piece of a name is. Of two ways to cut a name up, the one that costs less is the likelier. */
const COSTS = { familiar: 10, short: 13, entry: 14, clearEntry: 9, name: 13, shortName: 19, initial: 14 };

interface Piece {
  from: number;
  to: number;
  kind: keyof typeof COSTS;
  spelling?: Spelling;
  /** For a phrase, the places of its spaces. */
  gaps?: number[];
}

/** No name has these letters without a vowel: "fck", "btch". Some have others: "Anggriawan". */
const isSkeleton = ({ key, entry }: Spelling) =>
  entry.compounds === Compounds.anywhere && !/[aeiouy]/.test(key) && /.(?:ck|tch)/.test(key);

const isRecognisable = (spelling: Spelling) =>
  spelling.exact
    ? spelling.key.length >= FEW_LETTERS
    : spelling.key.length > SHORT_ENTRY || isSkeleton(spelling);

const kindOfEntry = ({ exact, entry }: Spelling) =>
  exact && entry.compounds >= Compounds.anySuffix ? 'clearEntry' : 'entry';

/** The entries that begin at `from`, phrases among them. */
function entriesAt({ trie }: Lexicon, text: string, from: number): Piece[] {
  const found: Piece[] = [];
  function walk(node: number, to: number, gaps: number[]): void {
    const spelling = trie.value(node);
    if (spelling && isRecognisable(spelling))
      found.push({ from, to, kind: kindOfEntry(spelling), spelling, gaps });
    if (to === text.length) return;
    const child = trie.child(node, text.charCodeAt(to));
    const gap = trie.gap(node);
    if (child !== ROOT) walk(child, to + 1, gaps);
    if (gap !== ROOT) walk(gap, to, [...gaps, to]);
  }
  walk(ROOT, from, []);
  return found;
}

function kindOf(word: string, dictionary: Dictionary): Piece['kind'] | undefined {
  if (/^(?:my|ur|xx)$/.test(word)) return 'familiar';
  if (isPartner(word) || dictionary.isCommon(word)) return word.length < FEW_LETTERS ? 'short' : 'familiar';
  if (word.length === 1) return 'initial';
  if (word.length < FEW_LETTERS || !dictionary.isSafe(word)) return undefined;
  return word.length > SHORT_ENTRY ? 'name' : 'shortName';
}

/** The shorter an entry, the likelier that it is a chance stretch of a name, and the better its neighbours must be. */
function isCredible({ from, to, spelling }: Piece, beside: Piece | undefined): boolean {
  if (!spelling || !beside || beside.spelling) return true;
  if (isSkeleton(spelling)) return from === 0 || beside.kind !== 'initial';
  const length = to - from;
  const isScrap = beside.kind === 'initial' || beside.kind === 'short';
  if (length >= LONG_ENTRY) return length > LONG_ENTRY || !isScrap || spelling.entry.oftenDisguised;
  const opensWithSlur = from === 0 && spelling.entry.category === 'slur' && spelling.entry.oftenDisguised;
  if (beside.kind === 'familiar')
    return length >= SHORT_ENTRY || beside.to - beside.from >= SHORT_ENTRY || opensWithSlur;
  if (length < SHORT_ENTRY || PERSONAL_NAMES.has(spelling.entry.word)) return false;
  return beside.kind === 'name' || (length > SHORT_ENTRY && beside.kind !== 'initial');
}

/**
 * Where the words of a run of letters begin, if its likeliest reading holds an entry: "anal" + "king", but "alan" +
 * "alvarez". Every letter must belong to some word.
 */
export function segment(text: string, lexicons: readonly Lexicon[], dictionary: Dictionary): number[] {
  const entries = Array.from(text, (_, from) => lexicons.flatMap((one) => entriesAt(one, text, from)));
  if (entries.every(({ length }) => length === 0)) return [];

  /** The cheapest way to cut up each beginning of the text. */
  const best: { cost: number; pieces: Piece[] }[] = [{ cost: 0, pieces: [] }];
  for (let from = 0; from < text.length; from++) {
    if (!best[from]) continue;
    const pieces = [...entries[from]];
    for (let to = from + 1; to <= Math.min(text.length, from + LONGEST_NAME_PIECE); to++) {
      const kind =
        !entries[from].some((entry) => entry.to === to) && kindOf(text.slice(from, to), dictionary);
      if (kind) pieces.push({ from, to, kind });
    }
    for (const piece of pieces) {
      const cost = best[from].cost + COSTS[piece.kind];
      if (!best[piece.to] || cost < best[piece.to].cost)
        best[piece.to] = { cost, pieces: [...best[from].pieces, piece] };
    }
  }

  const pieces = best[text.length]?.pieces ?? [];
  const isDoubted = (piece: Piece, at: number) =>
    !isCredible(piece, pieces[at - 1]) || !isCredible(piece, pieces[at + 1]);
  const credible = pieces.filter((piece, at) => piece.spelling && !isDoubted(piece, at));
  if (credible.length === 0) return [];
  // The words beside an entry are cut too, so that they are not taken for a surname: "anal" + "queen" + "xo".
  const words = pieces.some(isDoubted) ? credible : pieces;
  return words
    .flatMap(({ from, to, gaps = [] }) => [from, ...gaps, to])
    .filter((place) => place > 0 && place < text.length);
}
