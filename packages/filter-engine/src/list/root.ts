import type { Compounds } from '../lexicon/compounds';
import type { Category, Severity } from '../types';
import { expand, patterns } from './inflect';

/** A word of the built-in list, with the rules that give its other forms. */
export interface Root {
  /** The word or phrase. With `{a|b}` choices, the first of each makes the entry's name. */
  pattern: string;
  /** The endings that it takes. The first completes the entry's name. */
  endings: readonly string[];
  /** Other spellings, as patterns. They take a plural, or every ending if followed by `+`. */
  also?: string;
  compounds?: keyof typeof Compounds;
  /** Among the words that people disguise most. */
  oftenDisguised?: boolean;
}

export interface Group {
  category: Category;
  severity: Severity;
  roots: Root[];
}

/** The endings of a word that takes none. */
export const FIXED = [''];
export const NOUN = ['', 's'];
export const VERB = [...NOUN, 'ed', 'ing'];
/** A verb with the noun for one who does it. */
export const DEED = [...VERB, 'er', 'ers'];

/** For a word that is mostly met as that noun. */
export const DOER = ['er', 'ers', ...VERB];

/**
 * A stem with its endings, what may touch it in a compound, and its other spellings.
 * @example root('pinche', endings('- s'), 'partners')
 */
export const root = (
  pattern: string,
  endings: readonly string[],
  compounds: Root['compounds'],
  also?: string,
): Root => ({ pattern, endings, compounds, also });

/** As `root`, for a word that people disguise. It also matches respelled, misspelled and heavily masked. */
export const oftenDisguised: typeof root = (...parts) => ({ ...root(...parts), oftenDisguised: true });

/** Several roots that take the same endings. Unlike `{a|b}`, a choice written `[a|b]` makes an entry of each. */
export const each = (endings: readonly string[], list: string): Root[] =>
  patterns(list)
    .flatMap((pattern) => expand(pattern, '[]'))
    .map((pattern) => ({ pattern, endings }));

export const otherStems = ({ also = '' }: Root): string[] =>
  patterns(also).flatMap((pattern) => expand(pattern));

/** Endings that spaces separate. A hyphen stands for none. */
export const endings = (list: string): string[] =>
  list
    .trim()
    .split(/\s+/)
    .map((ending) => ending.replace(/^-$/, ''));
