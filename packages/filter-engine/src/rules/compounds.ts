import { LONGEST_WORD } from '../dictionary/dictionary';
import { Compounds } from '../lexicon/compounds';
import type { Spelling } from '../lexicon/lexicon';
import { englishPartners, type Side } from '../list/partners';
import * as T from '../search/transformations';
import { FEW_LETTERS, LONG_ENTRY, SHORT_ENTRY, UNMISTAKABLE_ENTRY } from '../thresholds';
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

/** The less sure the spelling, the less may touch it: "fuck" anywhere, but "fuk" not in "Fukuhara". */
function policyOf(c: Candidate): number {
  const { key, entry, spelling } = c;
  const distinctive = entry.compounds === Compounds.anywhere;
  const short = key.length < LONG_ENTRY;
  if (c.has(T.RESPELLED) && (!distinctive || (!spelling.exact && short))) return Compounds.none;
  if (!spelling.exact && (key.length < FEW_LETTERS || c.has(T.JOINED))) return Compounds.none;
  if (!spelling.exact && !(distinctive && key.length > SHORT_ENTRY))
    return Math.min(entry.compounds, Compounds.partners);
  const guessed = distinctive ? short && c.has(T.RESPELLED | T.MASKED) : c.has(T.REPEATED | T.MASKED);
  return guessed || !spelling.exact ? Math.min(entry.compounds, Compounds.words) : entry.compounds;
}

/** Both sides are the usual halves of an insult. One letter beside a short spelling is more often a name: "assu". */
export function hasPartners(c: Candidate, left: string, right: string): boolean {
  const long = c.key.length >= SHORT_ENTRY;
  // An admin's entry has no list of endings, so it takes the usual ones.
  if (c.custom && left === '' && long && ENDING.test(c.typed.slice(-1) + right)) return true;
  const shortest = long && !c.custom && (c.spelling.exact || left === '') ? 1 : 2;
  return (
    divides(c, left.replace(/^i(?=...)/, ''), 'before', shortest) && divides(c, right, 'after', shortest)
  );
}

/** "ass" + "ranger", "dick" + "dipper". But "ass" + "cent" is "ascent" with a letter doubled. */
function isSecondWord({ dictionary, ownWords, typed, entry }: Candidate, word: string): boolean {
  if (typed !== entry.word || word.length < SHORT_ENTRY) return false;
  const isWord = ownWords.isCommon(word) || (AGENT.test(word) && ownWords.isSafe(word));
  return isWord && !dictionary.isSafe(typed.replace(/(.)\1$/, '$1') + word);
}

/** A sound-alike may end a compound: "finger" + "fuk". Not a slur's, which end words of other languages: "serangga". */
function isFirstWord(c: Candidate, word: string): boolean {
  if (c.entry.compounds !== Compounds.anywhere || c.entry.category === 'slur' || word.length < FEW_LETTERS)
    return false;
  return (word.length >= SHORT_ENTRY && c.ownWords.isCommon(word)) || !!c.listed(word)?.entry.oftenDisguised;
}

/** The shorter the text, the likelier that its one or two letters are a word only by chance. */
function isWords(c: Candidate, text: string, side: Side): boolean {
  const longEntry = c.key.length > SHORT_ENTRY && side === 'before';
  const shortestWord =
    text.length > UNMISTAKABLE_ENTRY + 1 ? 1 : text.length >= LONG_ENTRY || longEntry ? 2 : FEW_LETTERS;
  return divides(c, text, side, c.custom ? 2 : 1, shortestWord);
}

/** Whether the entry's policy lets these letters touch it. */
export function formsCompound(c: Candidate, left: string, right: string): boolean {
  const policy = policyOf(c);
  if (policy === Compounds.none) return false;
  if (policy === Compounds.anywhere || hasPartners(c, left, right)) return true;
  if (right === '' && isFirstWord(c, left)) return true;
  if (policy === Compounds.partners) return false;
  const anySuffix = policy === Compounds.anySuffix;
  // Other languages have more endings than a list could hold.
  const isSuffix = !!c.entry.language || (right.length >= FEW_LETTERS && !ROMAJI.test(c.typed + right));
  if (left === '' && anySuffix && isSuffix) return true;
  if (left === '' && !anySuffix && isSecondWord(c, right)) return true;
  // A stem that takes any ending is short, and follows other words by chance: "кол" + "ебать".
  if (anySuffix && c.entry.language) return hasPartners(c, left, '');
  return policy >= Compounds.words && isWords(c, left, 'before') && isWords(c, right, 'after');
}

/** A long entry is no accident, even if it can be cut up another way. Nor is "shit" after a partner: "eat" + "shit" + "and" + "die". */
export function isUnmistakable(c: Candidate, left: string): boolean {
  const long = c.spelling.exact && c.key.length >= UNMISTAKABLE_ENTRY;
  if (long && (c.entry.compounds === Compounds.anywhere || c.custom)) return true;
  return left.length >= FEW_LETTERS && policyOf(c) >= Compounds.anySuffix && divides(c, left, 'before', 2);
}
