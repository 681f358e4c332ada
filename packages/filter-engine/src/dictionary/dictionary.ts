import {
  LONGEST_COMMON_WORD,
  LONGEST_RUN,
  LONGEST_SCRAP,
  LONGEST_WORD,
  SHORTEST_MISHEARD,
  SHORTEST_RARE_PART,
  SHORTEST_RARE_WORD,
} from '../thresholds';
import { type Bloom, hasHash, hashSeed, hashStep, hashWord } from './bloom';
import { isKeySlip, isMisheard } from './typos';

/** The innocent words of one language, in lower case and without accents. */
export interface Words {
  /** The words and names that must never be taken for a disguise. It need not repeat `common`. */
  safe: Bloom;
  /** Everyday words: what people glue to a swear word, and what makes "pen is" two words. */
  common: Bloom;
  /** The most frequent of those. They show the language of a sentence, and in English their typos are innocent. */
  frequent: Bloom;
}

/** Those of English. */
export interface DictionaryData extends Words {
  /** The frequent words with a letter dropped or two swapped. */
  slips: Bloom;
  /** The commonest words of other languages that are written in a to z. */
  foreign: Bloom;
  /** Disguises that `safe`, `common` or `slips` would accept by chance. */
  collisions: string;
}

/** The hash of a stretch of a to z in any case. Zero for all else, and for a tripled letter, which no word has. */
function hashOfWord(text: string, start = 0, end = text.length): number {
  let hash = hashSeed;
  for (let at = start, run = 0, previous = 0; at < end; at++) {
    const code = text.charCodeAt(at) | 32;
    run = code === previous ? run + 1 : 1;
    if (run > LONGEST_RUN || code < 97 || code > 122 || at - start === LONGEST_WORD) return 0;
    previous = code;
    hash = hashStep(hash, code);
  }
  return hash;
}

/** Answers for one language. */
export class WordSet {
  /** `collisions` are hashes, less a bit so that V8 keeps them as small integers. */
  constructor(
    readonly words: Words,
    private readonly collisions?: ReadonlySet<number>,
  ) {}

  holds(filter: Bloom, hash: number): boolean {
    return hash !== 0 && hasHash(filter, hash) && !this.collisions?.has(hash >> 1);
  }

  isSafe(word: string): boolean {
    const hash = word.length > LONGEST_WORD ? 0 : /[^ -~]/.test(word) ? hashWord(word) : hashOfWord(word);
    return this.holds(this.words.safe, hash) || this.holds(this.words.common, hash);
  }

  isCommon(word: string): boolean {
    return word.length <= LONGEST_COMMON_WORD && hasHash(this.words.common, hashWord(word));
  }

  isFrequent(word: string): boolean {
    return hasHash(this.words.frequent, hashWord(word));
  }

  /** A bit for each place at which an everyday word that begins at `from` ends. The text has under 32 letters. */
  commonWordEnds(text: string, from: number, shortest: number): number {
    let ends = 0;
    for (let at = from, hash = hashSeed; at < text.length && at - from < LONGEST_COMMON_WORD; at++) {
      hash = hashStep(hash, text.charCodeAt(at));
      if (at + 1 - from >= shortest && hasHash(this.words.common, hash)) ends |= 2 << at;
    }
    return ends;
  }
}

/** What the engine knows of innocent language, in English and in the packs that are on. Words are given in lower case. */
export class Dictionary {
  readonly english: WordSet;
  private readonly packs: readonly WordSet[];
  private readonly all: readonly WordSet[];

  constructor(
    private readonly data: DictionaryData,
    packs: readonly Words[] = [],
  ) {
    this.english = new WordSet(data, new Set(data.collisions.split(' ').map((word) => hashWord(word) >> 1)));
    this.packs = packs.map((words) => new WordSet(words));
    this.all = [this.english, ...this.packs];
  }

  /** The set of one pack's words, or else of English. */
  of(words: Words | undefined): WordSet {
    return this.packs.find((set) => set.words === words) ?? this.english;
  }

  isSafe(word: string): boolean {
    const hash = hashOfWord(word);
    // English has no word with another letter, so it could hold one only by error.
    if (hash === 0) return this.packs.some((set) => set.isSafe(word));
    return this.all.some((set) => set.holds(set.words.safe, hash) || set.holds(set.words.common, hash));
  }

  isCommon(word: string): boolean {
    return this.all.some((set) => set.isCommon(word));
  }

  isCommonInPack(word: string): boolean {
    return this.packs.some((set) => set.isCommon(word));
  }

  isForeign(word: string): boolean {
    return hasHash(this.data.foreign, hashWord(word));
  }

  /** Whether a stretch of a to z, in any letter case, is an everyday word, or a safe one of three letters or more. */
  isWord(text: string, start: number, end: number): boolean {
    const hash = hashOfWord(text, start, end);
    // The small filter first, because it is likelier to be in the processor's cache.
    for (const set of this.all)
      if (
        set.holds(set.words.common, hash) ||
        (end - start >= SHORTEST_RARE_WORD && set.holds(set.words.safe, hash))
      )
        return true;
    return false;
  }

  /** Whether a slip of the finger turns a frequent English word, other than `except`, into this: "whre", "shiot". */
  isTypo(word: string, except: string): boolean {
    if (word.length > LONGEST_COMMON_WORD || hashOfWord(word) === 0) return false;
    const { slips, frequent } = this.data;
    // An admin may block a frequent word, and then its slips are the very thing to catch.
    if (hasHash(frequent, hashWord(except))) return false;
    return (
      this.english.holds(slips, hashWord(word)) ||
      this.hasStrayDouble(word, except) ||
      isKeySlip(word, frequent) ||
      (word.length >= SHORTEST_MISHEARD && isMisheard(word, frequent))
    );
  }

  /** Whether it is a long safe word with one letter doubled. A pair that `except` has too is no slip. */
  private hasStrayDouble(word: string, except: string): boolean {
    for (let at = 1; at < word.length; at++) {
      if (word[at] !== word[at - 1] || except.includes(word[at].repeat(2))) continue;
      const undoubled = word.slice(0, at) + word.slice(at + 1);
      if (undoubled.length >= SHORTEST_MISHEARD && undoubled !== except && this.isSafe(undoubled))
        return true;
    }
    return false;
  }

  /** Whether the text is innocent English words run together: "finishit", "scunthorpeunited". A cut end may hold part of a word. */
  isRunOfWords(text: string, cutAtStart = false, cutAtEnd = false): boolean {
    if (text.length > LONGEST_WORD) return false;
    const { common, safe } = this.data;
    const reached = new Array<boolean>(text.length + 1)
      .fill(false)
      .fill(true, 0, cutAtStart ? LONGEST_SCRAP + 1 : 1);
    for (let from = 0; from < text.length; from++) {
      if (!reached[from]) continue;
      if (cutAtEnd && from >= text.length - LONGEST_SCRAP) return true;
      for (let at = from, hash = hashSeed; at < text.length && at - from < LONGEST_COMMON_WORD; at++) {
        hash = hashStep(hash, text.charCodeAt(at));
        const length = at + 1 - from;
        if (reached[at + 1] || length === text.length) continue;
        reached[at + 1] =
          hasHash(common, hash) ||
          (length >= SHORTEST_RARE_PART && (from === 0 || cutAtStart) && hasHash(safe, hash));
      }
    }
    return reached[text.length];
  }
}
