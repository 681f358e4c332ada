import { LONGEST_COMMON_WORD, LONGEST_WORD } from '../dictionary/dictionary';
import { Compounds } from '../lexicon/lexicon';
import { ROOT } from '../lexicon/trie';
import { partners, type Side } from '../list/partners';
import { JOINED, MASKED, REPEATED, RESPELLED } from '../search/transformations';
import {
  FEW_LETTERS,
  LONG_ENTRY,
  SHORT_ENTRY,
  SHORTEST_SECOND_WORD,
  SHORTEST_SUFFIX,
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

/** Whether the text is a row of partners and entries, and of everyday words if `shortestWord` is given. */
function divides(
  candidate: Candidate,
  text: string,
  side: Side,
  shortestPartner: number,
  shortestWord = 0,
): boolean {
  if (text === '') return true;
  if (text.length >= LONGEST_WORD) return false;
  const { trie } = candidate.lexicon;
  const companions = partners(side);
  // One bit for each place at which a part can begin.
  let reached = 1;
  for (let from = 0; from < text.length; from++) {
    if (!(reached & (1 << from))) continue;
    if (shortestWord) reached |= candidate.dictionary.commonWordEnds(text, from, shortestWord);
    let [entry, partner] = [ROOT, ROOT];
    for (
      let at = from;
      at < text.length && at - from < LONGEST_COMMON_WORD && (at === from || entry || partner);
      at++
    ) {
      const length = at + 1 - from;
      if (at === from || entry) entry = trie.child(entry, text.charCodeAt(at));
      if (at === from || partner) partner = companions.child(partner, text.charCodeAt(at));
      if (
        (length >= shortestPartner && companions.value(partner)) ||
        (length >= FEW_LETTERS && trie.value(entry)?.exact)
      )
        reached |= 2 << at;
    }
  }
  return (reached & (1 << text.length)) !== 0;
}

/** The less sure the spelling, the less may touch it: "fuck" anywhere, but "fuk" not in "Fukuhara". */
export function policyOf(candidate: Candidate): number {
  const { key, entry, spelling } = candidate;
  const distinctive = entry.compounds === Compounds.anywhere;
  if (candidate.has(RESPELLED) && (!distinctive || (!spelling.exact && key.length < LONG_ENTRY)))
    return Compounds.none;
  if (!spelling.exact) {
    if (key.length < FEW_LETTERS || candidate.has(JOINED)) return Compounds.none;
    return Math.min(
      entry.compounds,
      distinctive && key.length > SHORT_ENTRY ? Compounds.words : Compounds.partners,
    );
  }
  const unsure = distinctive
    ? candidate.has(RESPELLED | MASKED) && key.length < LONG_ENTRY
    : candidate.has(REPEATED | MASKED);
  return unsure ? Math.min(entry.compounds, Compounds.words) : entry.compounds;
}

/** Both sides are the usual halves of an insult. One letter beside a short spelling is more often a name: "assu". */
export function hasPartners(candidate: Candidate, left: string, right: string): boolean {
  const { key, spelling } = candidate;
  const shortest = key.length >= SHORT_ENTRY && (spelling.exact || left === '') ? 1 : 2;
  // An admin's entry has no list of endings, so it takes the usual ones.
  if (
    candidate.custom &&
    left === '' &&
    key.length >= SHORT_ENTRY &&
    ENDING.test(candidate.typed.slice(-1) + right)
  )
    return true;
  return (
    divides(candidate, left.replace(/^i(?=...)/, ''), 'before', shortest) &&
    divides(candidate, right, 'after', shortest)
  );
}

/** "ass" + "ranger", "dick" + "dipper". But "ass" + "cent" is "ascent" with a letter doubled. */
function isSecondWord({ dictionary, typed, entry }: Candidate, word: string): boolean {
  if (typed !== entry.word || word.length < SHORTEST_SECOND_WORD) return false;
  const isWord = dictionary.isCommon(word) || (AGENT.test(word) && dictionary.isSafe(word));
  return isWord && !dictionary.isSafe(typed.replace(/(.)\1$/, '$1') + word);
}

/** A sound-alike may end a compound: "finger" + "fuk". Not a slur's, which end words of other languages: "serangga". */
function isFirstWord(candidate: Candidate, word: string): boolean {
  const { entry, dictionary, lexicon } = candidate;
  if (entry.compounds !== Compounds.anywhere || entry.category === 'slur' || word.length < FEW_LETTERS)
    return false;
  if (word.length >= SHORTEST_SECOND_WORD && dictionary.isCommon(word)) return true;
  return lexicon.trie.value(lexicon.trie.follow(word))?.entry.oftenDisguised === true;
}

/** The shorter the text, the likelier that its one or two letters are a word only by chance. */
function isWords(candidate: Candidate, text: string, side: Side): boolean {
  const longEntry = candidate.key.length > SHORT_ENTRY && side === 'before';
  const shortestWord =
    text.length > UNMISTAKABLE_ENTRY + 1 ? 1 : text.length >= LONG_ENTRY || longEntry ? 2 : FEW_LETTERS;
  return divides(candidate, text, side, 1, shortestWord);
}

/** Whether the entry's policy lets these letters touch it. */
export function formsCompound(candidate: Candidate, left: string, right: string): boolean {
  const policy = policyOf(candidate);
  if (policy === Compounds.none) return false;
  if (policy === Compounds.anywhere || hasPartners(candidate, left, right)) return true;
  if (right === '' && isFirstWord(candidate, left)) return true;
  if (policy === Compounds.partners) return false;
  if (
    left === '' &&
    (policy === Compounds.anySuffix
      ? right.length >= SHORTEST_SUFFIX && !ROMAJI.test(candidate.typed + right)
      : isSecondWord(candidate, right))
  )
    return true;
  return (
    policy >= Compounds.words && isWords(candidate, left, 'before') && isWords(candidate, right, 'after')
  );
}

/** A long entry is no accident, even if it can be cut up another way. Nor is "shit" after a partner: "eat" + "shit" + "and" + "die". */
export function isUnmistakable(candidate: Candidate, left: string): boolean {
  const { key, entry, spelling, custom } = candidate;
  if (
    spelling.exact &&
    key.length >= UNMISTAKABLE_ENTRY &&
    (entry.compounds === Compounds.anywhere || custom)
  )
    return true;
  return (
    left.length >= FEW_LETTERS &&
    policyOf(candidate) >= Compounds.anySuffix &&
    divides(candidate, left, 'before', 2)
  );
}
