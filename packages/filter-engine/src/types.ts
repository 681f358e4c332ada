/** From least to most offensive: `mild` is "damn", `strong` is swearing and abuse, `severe` is slurs. */
export const SEVERITIES = ['mild', 'strong', 'severe'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** What a built-in entry is about. `harm` is urging someone to hurt themselves. */
export const CATEGORIES = ['swearing', 'sexual', 'insult', 'slur', 'harm'] as const;
export type Category = (typeof CATEGORIES)[number];

/**
 * How a match was found.
 *
 * - `direct`: spelled as listed, or a built-in entry inflected, in any letter case ("Fucking")
 * - `variant`: other characters, separators, repeats, masks or glued words ("f.u.c.k", "sh1t")
 * - `transposition`: two neighbouring letters swapped ("fcuk")
 * - `edit-distance`: a letter dropped, added or replaced ("asshle")
 */
export type Layer = 'direct' | 'variant' | 'transposition' | 'edit-distance';

/**
 * `certain` is a plain spelling, or a disguise that nobody types by accident. `doubtful` is what an accident could
 * explain: a slip of the fingers, neighbouring words, another language or a name in code.
 */
export const CONFIDENCES = ['doubtful', 'certain'] as const;
export type Confidence = (typeof CONFIDENCES)[number];

/** One offending stretch of text. `text.slice(start, end)` is what was typed. */
export interface Match {
  /** The list entry that matched, not the typed text. */
  word: string;
  start: number;
  end: number;
  layer: Layer;
  /** `strong` for a custom entry that was given none. */
  severity: Severity;
  category: Category | 'custom';
  confidence: Confidence;
}

/** Why a stretch of text matched an entry, or why it did not although it resembles one. */
export interface Explanation {
  /** The list entry, not the typed text. */
  word: string;
  start: number;
  end: number;
  verdict: 'matched' | 'spared';
  /** The name of the rule that decided, such as `look-alikes` or `safe-word`. */
  rule: string;
  /** For a match. */
  confidence?: Confidence;
  /** For a doubtful match, the name of the rule that makes it so, such as `slip`. `reason` gives it in words. */
  doubt?: string;
  /** A sentence for a person to read. It never quotes the text, and its wording may change. */
  reason: string;
}

/**
 * A custom entry with a severity of its own, which obeys `minSeverity` as a built-in entry does. For a word that the
 * built-in list has too, it replaces that list's severity.
 */
export interface GradedWord {
  word: string;
  /** Default: none, so that it matches at every level and is reported as `strong`. */
  severity?: Severity;
}

/**
 * The swear words and the safe words of a language. The rest of it is private.
 * `buildPack` makes one for another language.
 * @example import { es } from '@profanity/filter-engine/languages/es';
 */
export interface LanguagePack {
  /** Its ISO 639-1 code. */
  readonly code: string;
}

/** Selects the built-in entries. */
export interface ListOptions {
  /** The least offensive built-in entries to match. Default: `'strong'`. */
  minSeverity?: Severity;
  /** The built-in categories to match. Default: all of them. */
  categories?: readonly Category[];
  /**
   * Those of them that match whatever `minSeverity` says. Default: none.
   * @example createFilter({ minSeverity: 'severe', always: ['harm'] }).test('kill yourself') // true
   */
  always?: readonly Category[];
  /**
   * The languages to read beside English. Default: none.
   * @example createFilter({ languages: [es, pt] })
   */
  languages?: readonly LanguagePack[];
}

export interface FilterOptions extends ListOptions {
  /**
   * Extra words and phrases, in any script. A string matches whatever `minSeverity` and `categories` say.
   * A `*` at either end matches the rest of a word; every other character is literal. Default: none.
   * @example ['zorblat', 'free nitro', 'scam*', { word: 'noob', severity: 'mild' }]
   */
  words?: readonly (string | GradedWord)[];
  /**
   * Words and phrases that never match, with the same wildcards as `words`. Default: none.
   * @example ['shit happens', 'cock*']
   */
  allow?: readonly string[];
  /**
   * `'certain'` leaves out the matches that an accident could explain. Default: `'doubtful'`, which is every match.
   * @example createFilter({ minConfidence: 'certain' }).test('what a dik') // false
   */
  minConfidence?: Confidence;
  /** `false` matches only `words`, against which the safe words of `languages` still count. Default: `true`. */
  builtIn?: boolean;
  /** `false` turns the token cache off. Verdicts are the same either way. Default: `true`. */
  cache?: boolean;
}

export interface MaskOptions {
  /** Stands for each character of a match. Default: `'*'`. */
  mask?: string;
  /** Leaves the first character visible. Default: `false`. */
  keepFirst?: boolean;
  /** Leaves the last character visible. Default: `false`. */
  keepLast?: boolean;
}

/** How to hide a match: mask options, or a function from what was typed to its replacement. */
export type CensorStyle = MaskOptions | ((typed: string, match: Match) => string);

export interface CacheStats {
  /** Tokens of this filter's texts that the cache settled. */
  hits: number;
  misses: number;
  /** From 0 to 1, and 0 before the first token. */
  hitRate: number;
  /** Tokens held now. */
  size: number;
  /** The most tokens that it will ever hold. */
  capacity: number;
}

/**
 * Each method can be passed on by itself, as in `list.map(filter.censor)`. It throws a `TypeError` on a non-string or
 * on an option of `createFilter`, and a `RangeError` past `MAX_TEXT_LENGTH`.
 */
export interface Filter {
  /**
   * Whether the text holds any match.
   * @example filter.test('you f.u.c.k') // true
   */
  test(text: string): boolean;
  /**
   * Every match, in order and without overlaps.
   * @example filter.scan('oh sh1t') // [{ word: 'shit', start: 3, end: 7, layer: 'variant', ... }]
   */
  scan(text: string): Match[];
  /**
   * As `scan`, for a user name. It finds the words in a name that has no spaces, and also matches sexual terms,
   * hate codes and hate figures, which a sentence may mention.
   * @example filter.scanName('white_1488') // [{ word: '1488', start: 6, end: 10, severity: 'severe', ... }]
   */
  scanName(name: string): Match[];
  /**
   * The text with its matches hidden. Markup, line breaks, commas, tabs, quotes and escapes stay, even inside a match.
   * @example filter.censor('oh shit', { keepFirst: true }) // 'oh s***'
   */
  censor(text: string, style?: CensorStyle): string;
  /** For `list.map(filter.censor)`. The index is ignored. */
  censor(text: string, index: number): string;
  /**
   * Censors text that comes in chunks. Its output, joined, is `censor(input, style)`. It holds back the last word or
   * two, and what resembles an entry until 160 characters follow, but never more than 600.
   * @example response.body.pipeThrough(new TextDecoderStream()).pipeThrough(filter.censorStream())
   */
  censorStream(style?: CensorStyle): TransformStream<string, string>;
  /**
   * What matched, as `scan` gives it, and what resembles an entry but was spared, in order and without overlaps.
   * It takes no shortcut, so it is slower than `scan`.
   * @example filter.explain('Scunthorpe') // [{ word: 'cunt', verdict: 'spared', rule: 'safe-word', ... }]
   */
  explain(text: string): Explanation[];
  /**
   * The matches that the allow list cancelled, in order.
   * @example createFilter({ allow: ['shit happens'] }).scanAllowed('shit happens') // [{ word: 'shit', ... }]
   */
  scanAllowed(text: string): Match[];
  /**
   * Whether an entry of the allow list covers `text.slice(start, end)`, so that it can overrule a check of your
   * own. Default: the whole text.
   * @example createFilter({ allow: ['moby dick'] }).allows('read Moby Dick', 10, 14) // true
   */
  allows(text: string, start?: number, end?: number): boolean;
  /**
   * What the built-in list has for a spelling, whatever the filter's other options and any context say.
   * @example filter.lookUp('damned') // { word: 'damn', severity: 'mild', category: 'swearing' }
   */
  lookUp(word: string): Pick<Match, 'word' | 'severity' | 'category'> | undefined;
  /** How well the token cache has served this filter. */
  cacheStats(): CacheStats;
}

/** The longest text that a filter accepts, in UTF-16 code units. */
export const MAX_TEXT_LENGTH = 1_000_000;
