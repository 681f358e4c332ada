/** Every length, count and distance that decides a verdict. Lengths of entries are in letters. */

/** Words shorter than this have so many innocent neighbours that few disguises and compounds count: "ass". */
export const SHORT_ENTRY = 4;
/** Entries this long are seldom spelled by chance. */
export const LONG_ENTRY = 6;
/** Entries this long count even where their letters could be other words: "bulls" + "hit" + "life". */
export const UNMISTAKABLE_ENTRY = 7;
/** Fewer real letters than this, among digits and symbols, are little evidence of a word. */
export const FEW_LETTERS = 3;

/**
 * The shortest entry in which two letters may be swapped, or one added inside, added at the end, dropped where it
 * is weak (a vowel or one of a pair), dropped anywhere, or replaced.
 */
export const SHORTEST_EDITED = {
  distinctive: [4, 4, 5, 5, 5, 6],
  oftenDisguised: [4, 4, 5, 5, 5, 7],
  /** Often disguised, but close to many names and words: "prick", "chink". */
  ambiguous: [4, 5, 7, 5, 5, Infinity],
  /** Often disguised, in a language whose typos the engine does not know. Its other entries bear no edit. */
  pack: [5, 6, 8, 6, 7, Infinity],
  custom: [4, 5, 6, 4, 6, 7],
  /** Also for custom entries in other scripts, where no dictionary can overrule a guess. */
  rare: [6, 8, 9, 8, 9, Infinity],
};

/** The shortest entry in which one plain letter may stand for another, as in "fvck". */
export const SHORTEST_RESPELLED = { oftenDisguised: 4, soundAlike: 5, rare: 7 };

/** The most runs of different separators between two letters. */
export const LONGEST_SEPARATOR = 12;
/** The most marks other than `*`, `#` and `%` that may hide letters in a row: "f---er". */
export const LONGEST_IMPROVISED_MASK = 4;

/** How many spelled-out letters are read on either side of a match. */
export const SPELLED_OUT_REACH = 12;
/** How many words on either side show the language of a sentence. */
export const LANGUAGE_REACH = 5;
/** How many characters on either side are read to recognise an id or another alphabet. */
export const CHARACTER_REACH = 24;
/** The changes between digits, capitals and small letters that make an id of the text around an entry. */
export const ID_CHANGES = { short: 2, usual: 3, distinctive: 6 };

/** What keeps a scan linear in the text. A guess is one reading of one character as something else than it is. */
export const GUESSES = {
  /** The most for one search, from the start of a word and from inside one. */
  atWordStart: 240,
  insideWord: 32,
  /** Searches draw on a reserve, which only a flood of noise empties. */
  reserve: 3000,
  /** What each token adds to it, so that a word after such a flood still has guesses of its own. */
  perToken: 6,
  perLetter: 12,
  /** What it costs to note an alignment, and to have the rules spare it. */
  perAlignment: 4,
  perSpared: 24,
};
/** Edits are not tried where an entry could go on in more ways than this, as in Chinese. */
export const MOST_EDIT_BRANCHES = 64;
