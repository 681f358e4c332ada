import { Compounds } from '../lexicon/compounds';
import type { Spelling } from '../lexicon/lexicon';
import { englishPartners, type Side } from '../list/partners';
import * as T from '../search/transformations';
import {
  FEW_LETTERS,
  LONG_ENTRY,
  LONGEST_WORD,
  SHORT_ENTRY,
  SHORTEST_PARTNER,
  SHORTEST_TEXT_WITH,
  UNMISTAKABLE_ENTRY,
} from '../thresholds';
import type { Candidate } from './candidate';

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

const isSure = ({ exact, entry, key }: Spelling) =>
  exact || (entry.compounds === Compounds.anywhere && key.length > SHORT_ENTRY);

/** Whether the text is a row of partners and entries, and of everyday words if `shortestWord` is given. */
function divides(c: Candidate, text: string, side: Side, shortestPartner: number, shortestWord = 0): boolean {
  if (text.length >= LONGEST_WORD) return false;
  // One bit for each place at which a part can begin.
  let reached = 1;
  const { language } = c.entry;
  const partners = (language?.partners ?? englishPartners())[side];
  const isEntry = (spelling: Spelling): boolean =>
    spelling.entry.language === language ? isSure(spelling) : !!spelling.other && isEntry(spelling.other);
  for (let from = 0; from < text.length; from++) {
    if (!(reached & (1 << from))) continue;
    if (shortestWord) reached |= c.ownWords.commonWordEnds(text, from, shortestWord);
    reached |= partners.ends(text, from, shortestPartner, Boolean);
    reached |= c.lexicon.trie.ends(text, from, FEW_LETTERS, isEntry);
  }
  return (reached & (1 << text.length)) !== 0;
}

/** Too little of the entry is left for anything to touch it. */
function isFaint(c: Candidate): boolean {
  const { exact } = c.spelling;
  if (c.has(T.RESPELLED) && !(c.distinctive && (exact || c.long))) return true;
  return !exact && (c.key.length < FEW_LETTERS || c.has(T.JOINED) || (c.has(T.REPEATED) && !c.distinctive));
}

/** A guess that the letters of an innocent word could fit. */
const isLooseGuess = (c: Candidate) =>
  c.distinctive ? !c.long && c.has(T.RESPELLED | T.MASKED) : c.has(T.REPEATED | T.MASKED);

/** The less sure the spelling, the less may touch it: "fuck" anywhere, but "fuk" not in "Fukuhara". */
function policyOf(c: Candidate): number {
  const { entry, spelling } = c;
  if (isFaint(c)) return Compounds.none;
  if (!isSure(spelling)) return Math.min(entry.compounds, Compounds.partners);
  return isLooseGuess(c) || !spelling.exact ? Math.min(entry.compounds, Compounds.words) : entry.compounds;
}

/** One letter beside a short spelling is more often a name, "assu", and before a sound-alike a word: "afkers". */
const shortestPartner = (c: Candidate, side: Side) =>
  c.custom || (side === 'before' && !c.spelling.exact) ? SHORTEST_PARTNER.unsure : SHORTEST_PARTNER.sure;

const withoutHeldLetters = (text: string) => text.replace(/(.)\1\1+/g, '$1');

/** A partner may end in the letter that begins a longer entry: "dumb" + "bitch" is typed "dumbitch". */
const sharesLetter = (c: Candidate, left: string) =>
  c.likely && c.key.length > SHORT_ENTRY && divides(c, left + c.key[0], 'before', FEW_LETTERS + 1);

/** Both sides are the usual halves of an insult. */
export function hasPartners(c: Candidate, left: string, right: string): boolean {
  // An admin's entry has no list of endings, so it takes the usual ones.
  if (c.custom && left === '' && !c.short && ENDING.test(c.typed.slice(-1) + right)) return true;
  const shortest = c.short ? SHORTEST_PARTNER.unsure : shortestPartner(c, left === '' ? 'after' : 'before');
  if (!divides(c, right, 'after', shortest)) return false;
  const leading = withoutHeldLetters(left).replace(/^i(?=...)/, '');
  return divides(c, leading, 'before', shortest) || sharesLetter(c, leading);
}

/** "ass" + "ranger", "dick" + "dipper". But "ass" + "cent" is "ascent" with a letter doubled. */
function isSecondWord({ dictionary, ownWords, typed, entry }: Candidate, word: string): boolean {
  if (typed !== entry.word || word.length < SHORT_ENTRY) return false;
  const isWord = ownWords.isCommon(word) || (AGENT.test(word) && ownWords.isSafe(word));
  return isWord && !dictionary.isSafe(typed.replace(/(.)\1$/, '$1') + word);
}

/** A sound-alike may end a compound: "finger" + "fuk". Not a slur's, which end words of other languages: "serangga". */
function isFirstWord(c: Candidate, word: string): boolean {
  if (!c.distinctive || c.entry.category === 'slur' || word.length < FEW_LETTERS) return false;
  return (word.length >= SHORT_ENTRY && c.ownWords.isCommon(word)) || !!c.listed(word)?.entry.oftenDisguised;
}

/** The shorter the text, the likelier that its one or two letters are a word only by chance. */
function shortestWordIn(c: Candidate, text: string, side: Side): number {
  if (text.length >= SHORTEST_TEXT_WITH.oneLetterWords) return 1;
  const beforeLongEntry = c.key.length > SHORT_ENTRY && side === 'before';
  return text.length >= SHORTEST_TEXT_WITH.twoLetterWords || beforeLongEntry ? 2 : FEW_LETTERS;
}

const isWords = (c: Candidate, text: string, side: Side) =>
  divides(c, text, side, shortestPartner(c, side), shortestWordIn(c, text, side));

/** Other languages have more endings than a list could hold. */
const isSuffix = (c: Candidate, right: string) =>
  !!c.entry.language || (right.length >= FEW_LETTERS && !ROMAJI.test(c.typed + right));

/** A finger brushed a key between a partner and the entry: "holy" + "t" + "shit". */
const isPartnerAndSlip = (c: Candidate, left: string) =>
  left.length > SHORT_ENTRY && divides(c, left.slice(0, -1), 'before', SHORT_ENTRY);

/** A short one is often the start of a name: "Parik" + "shit". */
const isLongWord = (c: Candidate, left: string) => left.length >= LONG_ENTRY && c.ownWords.isSafe(left);

/** Whether the entry's policy lets these letters touch it. */
export function formsCompound(c: Candidate, left: string, right: string): boolean {
  const policy = policyOf(c);
  if (policy === Compounds.none) return false;
  if (policy === Compounds.anywhere || hasPartners(c, left, right)) return true;
  if (right === '' && isFirstWord(c, left)) return true;
  if (policy === Compounds.partners) return false;
  if (policy === Compounds.anySuffix) {
    if (left === '' && isSuffix(c, right)) return true;
    // A stem that takes any ending is short, and follows other words by chance: "кол" + "ебать".
    if (c.entry.language) return hasPartners(c, left, '');
    if (right === '' && (isPartnerAndSlip(c, left) || isLongWord(c, left))) return true;
  } else if (left === '' && isSecondWord(c, right)) return true;
  return policy >= Compounds.words && isWords(c, left, 'before') && isWords(c, right, 'after');
}

/** A long entry is no accident, even if it can be cut up another way. Nor is "shit" after a partner: "eat" + "shit" + "and" + "die". */
export function isUnmistakable(c: Candidate, left: string): boolean {
  const long = c.spelling.exact && c.key.length >= UNMISTAKABLE_ENTRY;
  if (long && (c.distinctive || c.custom)) return true;
  return (
    left.length >= FEW_LETTERS &&
    policyOf(c) >= Compounds.anySuffix &&
    divides(c, left, 'before', SHORTEST_PARTNER.unsure)
  );
}
