import type { AllowList } from './match/allow';
import { textCells } from './match/matcher';
import { countsInLink, isExcused, markLinks } from './match/surroundings';
import type { Finding } from './match/trail';
import { type Match, SEVERITIES } from './types';

const LAYERS = ['direct', 'variant', 'transposition', 'edit-distance'];

/** The earliest first, then the longest, the plainest and the most severe. An admin's own entry wins a tie. */
const byPrecedence = (a: Match, b: Match) =>
  a.start - b.start ||
  b.end - a.end ||
  LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer) ||
  SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity) ||
  Number(b.category === 'custom') - Number(a.category === 'custom');

/** Turns the findings in one text into matches. */
export class Report {
  private readonly matches: Match[] = [];
  private readonly links: Uint8Array | undefined;
  private allowed: Int32Array | undefined = undefined;

  constructor(
    private readonly text: string,
    private readonly allowList: AllowList | undefined,
  ) {
    this.links = markLinks(text);
  }

  /** Returns whether the finding stands. */
  add(finding: Finding): boolean {
    const { text, allowList } = this;
    const start = textCells.start[finding.wordFrom];
    const end = textCells.end[finding.wordTo - 1];
    const { word, severity, category } = finding.spelling.entry;
    // An entry with accents or styled letters is direct when it is typed with them.
    const asListed =
      category === 'custom' && finding.layer === 'variant' && isTypedAs(text.slice(start, end), word);
    if (asListed) finding.layer = 'direct';

    if (this.links?.[textCells.start[finding.from]] && !countsInLink(finding)) return false;
    if (isExcused(text, textCells, finding)) return false;
    if (allowList) {
      this.allowed ??= allowList.cover(textCells);
      if (this.allowed[finding.from] >= finding.to || allowList.allowsEntry(finding)) return false;
    }
    this.matches.push({ word, start, end, layer: finding.layer, severity, category });
    return true;
  }

  /** The matches in order. Of two that overlap, the later keeps only what the earlier leaves. */
  finish(): Match[] {
    const kept: Match[] = [];
    let position = 0;
    for (const match of this.matches.sort(byPrecedence)) {
      if (match.end <= position) continue;
      if (match.start < position) {
        match.start = position;
        while (match.start < match.end - 1 && this.text[match.start] <= ' ') match.start++;
      }
      kept.push(match);
      position = match.end;
    }
    return kept;
  }
}

const isTypedAs = (typed: string, word: string) =>
  typed.length <= 2 * word.length && typed.toLowerCase().normalize() === word.toLowerCase().normalize();
