import { patternFault } from '../../rules/patterns';
import {
  LIMITS,
  type LineNote,
  type Piece,
  quoted,
  type Reading,
  Refusal,
  tidyWord,
  tooMany,
  unwrapPattern,
  type WordList,
  wordFault,
} from '../../shared';

/** How many skipped lines, and how many that were passed over, a reading names. */
const NOTES_KEPT = 200;
/** Repeats included. No real list comes near it. */
const MAX_PIECES = 500_000;

/** Signs of a regular expression. Each is one that disguises such as "a$$", "sh!+" and "f*ck" do not have. */
const REGEX_SIGNS = [
  /\\[bBdDsSwW](?![a-z])|^\\b|\\[.*+?$(]|\\[pux]\{/, // \b, \s, \.
  /\S\[[^\][\s]{2,}\]|\[[^\][\s]{2,}\][^\s(]/, // z[o0]rp
  /^\^[\p{L}([]/u, // ^zorp
  /\(\?|\([^()]*\p{L}\|[^()]*\)|\p{L}\)[?+]/u, // (?i), (le|ed), (s)?
  /\p{L}{2}\.[*+]|^\.[*+]\p{L}{2}/u, // free.*nitro
  /\S\{\d+(?:,\d*)?\}/, // z{2,}
  /^\p{L}{3,}(?:\|\p{L}{3,})+$/u, // zorp|blorp
  /^\/.{3,}\/[gimsuy]+$/, // /zorp/i
];

export const looksLikeRegex = (text: string) =>
  text.length <= LIMITS.patternLength && REGEX_SIGNS.some((sign) => sign.test(text));

/** Bold, a spoiler or code, as in a list that was copied out of chat. */
const MARKDOWN = /^(\*\*|\|\||`)(\p{L}.*)\1$/u;

/** Where something stands. Finding it in JSON costs a search, so it may be put off until it is needed. */
type Line = number | (() => number);

/** Gathers what the readers find. One bad entry is noted and skipped; too many entries refuse the whole. */
export class Collector {
  private readonly lists = {
    blocked: new Set<string>(),
    allowed: new Set<string>(),
    patterns: new Set<string>(),
  };
  private readonly suggested = new Set<string>();
  private readonly skipped: LineNote[] = [];
  private readonly passedOver: LineNote[] = [];
  private skippedTotal = 0;
  private pieces = 0;

  /** `list` is where entries go unless their layout says otherwise. */
  constructor(readonly list: WordList) {}

  /** Takes it as written, whatever it looks like. */
  addLiteral(text: string, line: Line, list = this.list): void {
    if (++this.pieces > MAX_PIECES) throw tooMany(list);
    const entries = this.lists[list];
    const entry = list === 'patterns' ? text : tidyWord(text);
    if (!entry.trim() || entries.has(entry)) return;
    const fault = list === 'patterns' ? patternFault(entry) : wordFault(entry);
    if (fault) this.skip(line, fault.message);
    else if (entries.add(entry).size > (list === 'patterns' ? LIMITS.patterns : LIMITS.words))
      throw tooMany(list);
  }

  /** As a word, a regular expression would be stored and never match. */
  add(text: string, line: Line): void {
    if (this.list === 'patterns') this.addLiteral(unwrapPattern(text), line);
    else if (!looksLikeRegex(text.trim())) this.addLiteral(text.trim().replace(MARKDOWN, '$2'), line);
    else {
      const pattern = unwrapPattern(text);
      const hasRoom = this.list === 'blocked' && this.suggested.size < LIMITS.patterns;
      if (hasRoom && !patternFault(pattern)) this.suggested.add(pattern);
      this.skip(line, `${quoted(pattern)} looks like a regular expression, not a word.`);
    }
  }

  /** `isLiteral` picks the pieces that are words even if they look like regular expressions. */
  addPieces(pieces: Iterable<Piece>, line: number, isLiteral?: (piece: Piece) => boolean): void {
    for (const piece of pieces) {
      if (piece.fault) this.skip(line, piece.fault.message);
      else if (isLiteral?.(piece)) this.addLiteral(piece.text, line);
      else this.add(piece.text, line);
    }
  }

  skip(line: Line, reason: string): void {
    if (++this.skippedTotal > LIMITS.words) {
      const [first] = this.skipped;
      throw new Refusal(
        'invalid',
        `Too much of that is not a word list. Line ${first?.line}: ${first?.reason}`,
      );
    }
    if (this.skipped.length < NOTES_KEPT)
      this.skipped.push({ line: typeof line === 'number' ? line : line(), reason });
  }

  passOver(line: number, kind: string, text: string): void {
    if (this.passedOver.length < NOTES_KEPT)
      this.passedOver.push({ line, reason: `${kind}: ${quoted(text, 60)}` });
  }

  finish(layout: Reading['layout'], how?: Pick<Reading, 'split' | 'ambiguous'>): Reading {
    const { blocked, allowed, patterns } = this.lists;
    return {
      layout,
      split: 'phrases',
      ambiguous: false,
      ...how,
      entries: { custom_words: [...blocked], allowed_words: [...allowed], patterns: [...patterns] },
      suggested_patterns: [...this.suggested],
      skipped: this.skipped,
      skipped_total: this.skippedTotal,
      passed_over: this.passedOver.sort((a, b) => a.line - b.line),
    };
  }
}

export function unknownLayout(found: string): Refusal {
  return new Refusal(
    'invalid',
    `${found} These layouts are read: text with an entry on each line or between commas, a CSV or TSV table, a JSON array of strings, and AutoMod rules as JSON.`,
  );
}
