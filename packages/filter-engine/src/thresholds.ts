/** Every length, count and distance that decides a verdict. Lengths of entries and words are in letters. */

// Entries

/** Words shorter than this have so many innocent neighbours that few disguises and compounds count: "ass". */
export const SHORT_ENTRY = 4;
/** Entries this long are seldom spelled by chance. */
export const LONG_ENTRY = 6;
/** Entries this long count even where their letters could be other words: "bulls" + "hit" + "life". */
export const UNMISTAKABLE_ENTRY = 7;
/** Fewer real letters than this, among digits and symbols, are little evidence of a word. */
export const FEW_LETTERS = 3;
/** Fewer than this are hardly any. */
export const FEWEST_LETTERS = 2;
/** A kana or a Thai character says as much as one letter, and an ideograph or a Korean syllable as this many. */
export const LETTERS_PER_IDEOGRAPH = 2;

/**
 * The shortest entry in which two letters may be swapped, or one added inside, added at the end, dropped where it
 * is weak (a vowel or one of a pair), dropped anywhere, or replaced.
 */
export const SHORTEST_EDITED = {
  distinctive: [4, 4, 5, 5, 5, 6],
  /** A sound-alike of a distinctive entry: "fckign". */
  soundAlike: [6],
  oftenDisguised: [4, 4, 5, 5, 5, 7],
  /** Often disguised, but close to many names and words: "prick", "chink". */
  ambiguous: [4, 5, 7, 5, 5, Infinity],
  /** Often disguised, in a language whose typos the engine does not know. Its other entries bear no edit. */
  pack: [5, 6, 8, 6, 7, Infinity],
  custom: [4, 5, 6, 4, 6, 7],
  /** Also for custom entries in other scripts. */
  rare: [6, 8, 9, 8, 9, Infinity],
};

/** The shortest word of a phrase in which a letter may be replaced. */
export const SHORTEST_REPLACED_WORD = 5;

/** The shortest entry in which one plain letter may stand for another, as in "fvck". */
export const SHORTEST_RESPELLED = { oftenDisguised: 4, soundAlike: 5, rare: 7 };
/** The shortest entry that counts when it is written backwards. */
export const SHORTEST_REVERSED = 6;

// Safe words

export const LONGEST_WORD = 32;
export const LONGEST_COMMON_WORD = 14;
/** No word has more of one letter in a row. */
export const LONGEST_RUN = 2;
/** Dictionaries hold nearly every pair of letters, so a shorter word counts only if it is an everyday one. */
export const SHORTEST_RARE_WORD = 3;
/** The shortest rare word that may begin words that are run together: "scunthorpe" + "united". */
export const SHORTEST_RARE_PART = 7;
/** How much of a word may be lost where a spelled-out sentence was read no further. */
export const LONGEST_SCRAP = 7;
/** A word this long is still itself with a letter doubled, or written by ear: "restarded". */
export const SHORTEST_MISHEARD = 7;
/** A shorter word that no dictionary knows is likelier an abbreviation than a word of another language. */
export const SHORTEST_UNKNOWN_WORD = 4;
/** Longer capitals are a word that is shouted. */
export const LONGEST_ACRONYM = 5;

// Compounds

/** The shortest partner beside an entry that is sure, and beside one that is not: "a" + "dick", but not "a" + "fkers". */
export const SHORTEST_PARTNER = { sure: 1, unsure: 2 };
/** The shortest text beside an entry in which words of one letter, and of two, may count. */
export const SHORTEST_TEXT_WITH = { oneLetterWords: 9, twoLetterWords: 6 };
/** How many syllables on either side of an entry are read as the rest of its Korean word. */
export const LONGEST_KOREAN_AFFIX = 8;

// Separators and masks

/** The most runs of different separators between two letters. */
export const LONGEST_SEPARATOR = 12;
/** The most marks other than `*`, `#` and `%` that may hide letters in a row: "f-----g". */
export const LONGEST_IMPROVISED_MASK = 5;
/** The most stand-ins in a row that a word may have between two real letters. */
export const MOST_STAND_INS = 4;
/** The most digits that may separate two characters of a script without spaces. More are a year or a sum. */
export const MOST_SEPARATING_DIGITS = 3;
/** In this many pieces or more, a word is spelled out even if a letter is repeated: "f uu c k". */
export const PIECES_WITH_REPEATS = 4;

// Surroundings

/** How many spelled-out letters are read on either side of a match. */
export const SPELLED_OUT_REACH = 12;
/** How many words on either side show the language of a sentence. */
export const LANGUAGE_REACH = 5;
/** What a foreign word of two letters, or an unknown word, counts for beside an everyday one. */
export const WEAK_EVIDENCE = 0.5;
/** How many characters on either side are read to recognise an id or another alphabet. */
export const CHARACTER_REACH = 24;
/** How many characters on either side are read to recognise a line of code. */
export const CODE_REACH = 48;
/** How many signs of syntax make code of a line. */
export const CODE_SIGNS = 2;
/** The changes between digits, capitals and small letters that make an id of the text around an entry. */
export const ID_CHANGES = { hexadecimal: 1, short: 2, usual: 3, distinctive: 6 };

// User names

export const LONGEST_FULL_NAME = 80;
/** The longest run of letters that is divided into words, and the longest of those. */
export const LONGEST_NAME_RUN = 64;
export const LONGEST_NAME_PIECE = 24;

// Streams

/** In characters. */
export const STREAM = {
  /** Further than any rule reads beyond the start of a built-in entry, in ordinary text. */
  reach: 160,
  lookBack: 600,
  /** Even of one endless match. */
  mostHeld: 600,
  /** A longer chunk is taken in parts. */
  slice: 65_536,
};

// Effort

/** What keeps a scan linear in the text. A guess is one reading of one character as something else than it is. */
export const GUESSES = {
  /** The most for one search, from the start of a word and from inside one. */
  atWordStart: 240,
  insideWord: 32,
  /** Searches draw on a reserve, which only a flood of noise empties. */
  reserve: 600,
  /** What each token adds to it, so that a word after such a flood still has guesses of its own. */
  perToken: 3,
  perLetter: 11,
  /** An admin's list may be so dense that noise spends all that it is given. */
  perLetterOfCustom: 5,
  /** For a letter that the token has had before, or that lies further into it than any word is long. */
  perLaterLetter: 2,
  perSymbol: 1,
  /** What it costs to note an alignment, and to have the rules spare it. */
  perAlignment: 4,
  perSpared: 24,
  /** How many runs of separators are crossed for nothing. */
  freeSeparators: 3,
};
/** Edits are not tried where an entry could go on in more ways than this, as in Chinese. */
export const MOST_EDIT_BRANCHES = 64;
