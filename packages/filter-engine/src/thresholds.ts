/** Every length, count and distance that decides a verdict. Lengths of entries are in letters. */

/** Entries shorter than this have so many innocent neighbours that few disguises count: "ass", "fag". */
export const SHORT_ENTRY = 4;
/** Entries this long are seldom spelled by chance. */
export const LONG_ENTRY = 6;
/** Entries this long count even where their letters could be other words: "bulls" + "hit" + "life". */
export const UNMISTAKABLE_ENTRY = 7;
/** Fewer real letters than this, among digits and symbols, are little evidence of a word. */
export const FEW_LETTERS = 3;

/** The shortest entry that each edit applies to. `drop` is any letter, `dropWeak` a vowel or one of a pair. */
export const SHORTEST_EDITED = {
  distinctive: { swap: 4, add: 4, append: 5, drop: 5, dropWeak: 5, replace: 6 },
  oftenDisguised: { swap: 4, add: 4, append: 5, drop: 5, dropWeak: 5, replace: 7 },
  /** Often disguised, but close to many names and words: "prick", "chink". */
  ambiguous: { swap: 4, add: 5, append: 7, drop: 5, dropWeak: 5, replace: Infinity },
  custom: { swap: 4, add: 5, append: 6, drop: 6, dropWeak: 4, replace: 7 },
  /** Also for custom entries in other scripts, where no dictionary can overrule a guess. */
  rare: { swap: 6, add: 8, append: 9, drop: 9, dropWeak: 8, replace: Infinity },
};

/** The shortest entry in which one plain letter may stand for another, as in "fvck". */
export const SHORTEST_RESPELLED = { oftenDisguised: 4, soundAlike: 5, rare: 7 };

/** The most runs of different separators between two letters. */
export const LONGEST_SEPARATOR = 12;
/** The most marks other than `*`, `#` and `%` that may hide letters in a row: "f---er". */
export const LONGEST_IMPROVISED_MASK = 4;
/** A word that follows a root in a compound has at least this many letters: "ass" + "ranger". */
export const SHORTEST_SECOND_WORD = 4;
/** Fewer letters than this after "shit" or "cunt" are more often a name. */
export const SHORTEST_SUFFIX = 3;

/** How many spelled-out letters are read on either side of a match. */
export const SPELLED_OUT_REACH = 12;
/** How many words on either side show the language of a sentence. */
export const LANGUAGE_REACH = 5;
/** How many characters on either side are read to recognise an id or another alphabet. */
export const CHARACTER_REACH = 24;
/** The changes between digits, capitals and small letters that make an id of the text around an entry. */
export const ID_CHANGES = { short: 2, usual: 3, distinctive: 6 };

/**
 * The guesses that one search may make, from the start of a word and from inside one. Each search has its own,
 * so a scan is linear in the text and noise cannot use up those of a later word.
 */
export const MOST_GUESSES = { atWordStart: 160, insideWord: 32 };
/** How many readings from one place are put to the rules, best first. */
export const MOST_CANDIDATES = 12;
/** Edits are not tried where an entry could go on in more ways than this, as in Chinese. */
export const MOST_EDIT_BRANCHES = 64;
