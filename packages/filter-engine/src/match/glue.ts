import { type Dictionary, LONGEST_WORD } from '../dictionary/dictionary';
import { partners, type Side } from '../list/partners';
import type { Cells } from '../text/cells';
import { LETTER, MARKUP, UNSPACED } from '../text/fold';
import { Glue, type Spelling } from './lexicon';
import { isOpeningBracket } from './notation';
import { MASKED, RESPELLED, STRETCHED } from './trail';
import { ROOT, type Trie } from './trie';

const HYPHEN = 45;
const UNDERSCORE = 95;
/** The last letter of a stem, perhaps doubled, and an ending. */
const ENDING = /^(.)\1?(?:e?[sd]|ing?|e?rs?|y)$/;
/** One who does something. */
const AGENT = /....ers?$/;
/**
 * Japanese, whose syllables "shi" and "ta" begin many words and names: "shitamachi", "shitsumon".
 * Each syllable matches in one way only, or a row of "sse" would backtrack exponentially.
 */
const ROMAJI =
  /^shi(?!ton)(?:t?t[aeo]|t?tsu)(?:(?:([kpst])(?:\1|(?!\1))[hsy]?|t?ch|[bghmnr]y?|[dfjwyz])?[aiueo]|n(?![aiueoy]))+$/;
const LONGEST_PART = 14;

/**
 * The far end of the letters that adjoin a match, from its first cell leftwards or its last rightwards.
 * Leet and markdown count where letters lie beyond them. So do hyphens and lone underscores if `wide`.
 */
export function reach(cells: Cells, edge: number, step: 1 | -1, wide: boolean): number {
  let last = edge;
  for (let at = edge + step; at > 0 && at < cells.length && Math.abs(at - edge) <= LONGEST_WORD; at += step) {
    const kind = cells.kind[at];
    if (kind & UNSPACED) break;
    if (kind & LETTER) last = at;
    else if (Math.abs(at - last) > 4 || (isOpeningBracket(cells.key[at]) && Math.abs(at - edge) > 1)) break;
    else if (!cells.readings[at] && !(kind & MARKUP) && !(wide && cells.key[at] === HYPHEN)) break;
    else if (
      !wide &&
      cells.key[at] === UNDERSCORE &&
      cells.key[at - 1] !== UNDERSCORE &&
      cells.key[at + 1] !== UNDERSCORE
    )
      break;
  }
  return last;
}

/** Decides whether a spelling with letters on either side is still that word. */
export class GlueJudge {
  private lastWord = '';
  private lastVerdict = false;

  constructor(
    private readonly dictionary: Dictionary,
    private readonly trie: Trie<Spelling>,
  ) {}

  accepts(left: string, typed: string, right: string, spelling: Spelling, liberties: number): boolean {
    const level = levelOf(spelling, liberties);
    if (level === Glue.none) return false;
    const word = left + typed + right;
    if (this.dictionary.isSafe(word)) return false;

    // An admin's entry has no list of endings, so it takes the usual ones, unless they make a safe word.
    const inflected =
      spelling.entry.category === 'custom' &&
      level === Glue.words &&
      left === '' &&
      ENDING.test(typed.slice(-1) + right);
    if (inflected) return !this.dictionary.isTypo(word, spelling.key);

    // One letter beside a short or loose spelling is more often a typo or a name: "assu", "tita", "afking".
    const shortest = spelling.key.length > 3 && (spelling.exact || left === '') ? 1 : 2;
    if (this.divides(left, 'before', shortest) && this.divides(right, 'after', shortest)) {
      return !this.dictionary.isTypo(word, spelling.key);
    }
    if (level < Glue.anywhere && right === '' && this.opensCompound(left, spelling))
      return !this.isInnocent(word, spelling.key);
    if (level === Glue.partners) return false;
    const fits =
      level === Glue.anywhere ||
      (left === '' &&
        (level === Glue.leading
          ? right.length >= 3 && !ROMAJI.test(word)
          : typed === spelling.entry.word && this.completesCompound(typed, right))) ||
      (level >= Glue.words &&
        this.isWords(left, 'before', spelling) &&
        this.isWords(right, 'after', spelling));
    if (!fits) return false;
    if (isUnmistakable(spelling))
      return spelling.entry.category !== 'custom' || !this.dictionary.isTypo(word, spelling.key);
    // After a partner, "eat" + "shit" + "and" + "die" is likelier than "eats" + "hit".
    if (level >= Glue.leading && left.length > 2 && this.divides(left, 'before', 2))
      return !this.dictionary.isTypo(word, spelling.key);
    return !this.isInnocent(word, spelling.key);
  }

  /** "ass" + "ranger", "dick" + "dipper". But "ass" + "cent" is "ascent" with a letter doubled. */
  private completesCompound(stem: string, word: string): boolean {
    const { dictionary } = this;
    const isWord =
      word.length >= 4 && (dictionary.isCommon(word) || (AGENT.test(word) && dictionary.isSafe(word)));
    return isWord && !dictionary.isSafe(stem.replace(/(.)\1$/, '$1') + word);
  }

  /**
   * A loose spelling of a distinctive entry may end a compound: "finger" + "fuk", "sht" + "fuk". Not a slur's,
   * which end words of other languages: "serangga".
   */
  private opensCompound(word: string, { entry }: Spelling): boolean {
    if (entry.glue !== Glue.anywhere || entry.category === 'slur' || word.length < 3) return false;
    if (word.length > 3 && this.dictionary.isCommon(word)) return true;
    return this.trie.value(this.trie.follow(word))?.entry.prime === true;
  }

  /** Two letters by themselves are more often chance than a word, unless the entry is long. */
  private isWords(text: string, side: Side, { key }: Spelling): boolean {
    return this.divides(
      text,
      side,
      1,
      text.length > 8 ? 1 : text.length > 5 || (key.length > 4 && side === 'before') ? 2 : 3,
    );
  }

  /** The same word is asked about once for each entry in it. */
  private isInnocent(word: string, key: string): boolean {
    if (word !== this.lastWord) {
      this.lastWord = word;
      this.lastVerdict = this.dictionary.isTypo(word, key) || this.dictionary.isRunOfWords(word);
    }
    return this.lastVerdict;
  }

  /** Whether the text is a row of partners and entries, and of everyday words if `shortestWord` is given. */
  private divides(text: string, side: Side, shortest: number, shortestWord = 0): boolean {
    if (text === '') return true;
    if (text.length >= LONGEST_WORD) return false;
    const companions = partners(side);
    // One bit for each place at which a part can begin.
    let reached = 1;
    for (let from = 0; from < text.length; from++) {
      if (!(reached & (1 << from))) continue;
      let entry = ROOT;
      let partner = ROOT;
      for (let at = from; at < text.length && at - from < LONGEST_PART; at++) {
        const code = text.charCodeAt(at);
        const length = at + 1 - from;
        if (at === from || entry) entry = this.trie.child(entry, code);
        if (at === from || partner) partner = companions.child(partner, code);
        if (!entry && !partner && !shortestWord) break;
        if (reached & (2 << at)) continue;
        const isPart =
          (length >= shortest && companions.value(partner) !== undefined) ||
          (length >= 3 && this.trie.value(entry)?.exact === true) ||
          (shortestWord > 0 && length >= shortestWord && this.dictionary.isCommon(text.slice(from, at + 1)));
        if (isPart) reached |= 2 << at;
      }
    }
    return (reached & (1 << text.length)) !== 0;
  }
}

/** A long entry is no accident, even if it can be cut up another way: "bulls" + "hit" + "life". */
export const isUnmistakable = ({ key, entry, exact }: Spelling): boolean =>
  exact && key.length > 6 && (entry.glue === Glue.anywhere || entry.category === 'custom');

/** The less sure the spelling, the less may be glued to it: "fuck" anywhere, but "fuk" not in "Fukuhara". */
function levelOf({ key, entry, exact }: Spelling, liberties: number): number {
  const distinctive = entry.glue === Glue.anywhere;
  if (liberties & RESPELLED && (!distinctive || (!exact && key.length < 6))) return Glue.none;
  if (!exact)
    return key.length < 3
      ? Glue.none
      : Math.min(entry.glue, distinctive && key.length > 4 ? Glue.words : Glue.partners);
  if (distinctive) return liberties & (RESPELLED | MASKED) && key.length < 6 ? Glue.words : Glue.anywhere;
  return liberties & (STRETCHED | MASKED) ? Math.min(entry.glue, Glue.words) : entry.glue;
}
