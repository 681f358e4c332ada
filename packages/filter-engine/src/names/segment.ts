import type { Dictionary } from '../dictionary/dictionary';
import type { Lexicon, Spelling } from '../lexicon/lexicon';
import { ROOT } from '../lexicon/trie';
import { isPartner } from '../list/partners';
import { FEW_LETTERS, LONG_ENTRY, SHORT_ENTRY } from '../thresholds';
import { PERSONAL_NAMES } from './list';

const LONGEST_PIECE = 24;

/** What a piece of a name is. Of two ways to cut a name up, the one that costs less is the likelier. */
const COSTS = { familiar: 10, short: 13, entry: 14, name: 13, shortName: 19, initial: 14 };

interface Piece {
  from: number;
  to: number;
  kind: keyof typeof COSTS;
  spelling?: Spelling;
  /** For a phrase, the places of its spaces. */
  gaps?: number[];
}

/** The entries that begin at `from`, phrases among them. */
function entriesAt({ trie }: Lexicon, text: string, from: number): Piece[] {
  const found: Piece[] = [];
  function walk(node: number, to: number, gaps: number[]): void {
    const spelling = trie.value(node);
    const sure = spelling && spelling.key.length >= (spelling.exact ? FEW_LETTERS : LONG_ENTRY - 1);
    if (sure) found.push({ from, to, kind: 'entry', spelling, gaps });
    if (to === text.length) return;
    const [child, gap] = [trie.child(node, text.charCodeAt(to)), trie.gap(node)];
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
  const [length, isScrap] = [to - from, beside.kind === 'initial' || beside.kind === 'short'];
  if (length >= LONG_ENTRY) return length > LONG_ENTRY || !isScrap || spelling.entry.oftenDisguised;
  if (beside.kind === 'familiar') return length >= SHORT_ENTRY || beside.to - beside.from >= SHORT_ENTRY;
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
    for (let to = from + 1; to <= Math.min(text.length, from + LONGEST_PIECE); to++) {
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
  return pieces
    .filter(
      (piece, at) => piece.spelling && isCredible(piece, pieces[at - 1]) && isCredible(piece, pieces[at + 1]),
    )
    .flatMap(({ from, to, gaps = [] }) => [from, ...gaps, to])
    .filter((place) => place > 0 && place < text.length);
}
