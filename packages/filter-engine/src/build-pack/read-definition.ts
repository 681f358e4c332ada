import { formsOf } from '../languages/forms';
import { languageOf } from '../languages/language';
import type { Pack } from '../languages/pack';
import { Compounds } from '../lexicon/compounds';
import type { Contexts } from '../list/context-patterns';
import type { Group, Root } from '../list/root';
import { describe, readChoice, readList, readOptions, readString } from '../options';
import { CATEGORIES, SEVERITIES } from '../types';
import { NO_WORDS } from './safe-words';
import type { WordLists } from './types';

const FIELDS = [
  'code',
  'letters',
  'groups',
  'joins',
  'respellings',
  'lookAlikes',
  'partners',
  'innocent',
  'hostile',
  'words',
];
const POLICIES = Object.keys(Compounds) as (keyof typeof Compounds)[];
const BALANCED_CHOICES = /^[^{}]*(?:\{[^{}]*\}[^{}]*)*$/;
const PAIRS = /^\s*(?:[^\s:]+:[^\s:]*(?:\s+|$))*$/;

const readStrings = (name: string, value: unknown) =>
  readList(name, value).map((item, index) => readString(`${name}[${index}]`, item));

function readPattern(name: string, value: unknown): string {
  const pattern = readString(name, value);
  if (BALANCED_CHOICES.test(pattern)) return pattern;
  throw new TypeError(`${name} has a { or } without its partner: ${describe(pattern)}.`);
}

function readPairs(name: string, value: unknown): string {
  const pairs = readString(name, value);
  if (PAIRS.test(pairs)) return pairs;
  throw new TypeError(`${name} must be pairs such as "qu:k v:b", but got ${describe(pairs)}.`);
}

function readRoot(name: string, value: unknown): Root {
  if (typeof value !== 'object')
    throw new TypeError(`${name} must come from root, oftenDisguised or each, but got ${describe(value)}.`);
  const root = readOptions(value, ['pattern', 'endings', 'also', 'compounds', 'oftenDisguised']);
  const endings = readStrings(`${name}.endings`, root.endings);
  if (endings.length === 0) throw new TypeError(`${name} needs an ending. For none, use FIXED.`);
  return {
    pattern: readPattern(`${name}.pattern`, root.pattern),
    endings,
    also: readPattern(`${name}.also`, root.also ?? ''),
    compounds: root.compounds ? readChoice(`${name}.compounds`, root.compounds, POLICIES) : undefined,
    oftenDisguised: root.oftenDisguised === true,
  };
}

function readGroup(value: unknown, index: number): Group {
  const name = `groups[${index}]`;
  const { category, severity, roots } = readOptions(value, ['category', 'severity', 'roots']);
  return {
    category: readChoice(`${name}.category`, category, CATEGORIES),
    severity: readChoice(`${name}.severity`, severity, SEVERITIES),
    roots: readList(`${name}.roots`, roots, 'roots').map((root, at) =>
      readRoot(`${name}.roots[${at}]`, root),
    ),
  };
}

/** A context for a name that no entry has would do nothing, and one that does not compile would throw in a scan. */
function readContexts(name: string, value: unknown, entries: ReadonlySet<string>): Contexts {
  const contexts = Object.entries(value ?? {}).map(([entry, given]) => {
    if (!entries.has(entry))
      throw new TypeError(
        `${name} names ${describe(entry)}, which is no entry. An entry is a stem with its first ending.`,
      );
    const patterns = readStrings(`${name}.${entry}`, given);
    if (patterns.length === 0) throw new TypeError(`${name}.${entry} needs a context.`);
    return [entry, patterns.map((pattern) => new RegExp(pattern).source)];
  });
  return Object.fromEntries(contexts);
}

function readWordList(name: string, value: unknown): string[] {
  if (typeof value !== 'object' || value === null || !(Symbol.iterator in value))
    throw new TypeError(`words.${name} must be a list of words, but got ${describe(value)}.`);
  return Array.from(value as Iterable<unknown>, (word) => readString(`Each of words.${name}`, word));
}

function readWordLists(value: unknown): WordLists {
  const lists = readOptions(value, ['ranked', 'rare', 'additions', 'removals']);
  return {
    ranked: readWordList('ranked', lists.ranked),
    rare: readWordList('rare', lists.rare ?? []),
    additions: readWordList('additions', lists.additions ?? []),
    removals: readWordList('removals', lists.removals ?? []),
  };
}

/** Checks a `PackDefinition`. The pack has no safe words yet. */
export function readDefinition(value: unknown): { pack: Pack; lists: WordLists } {
  const given = readOptions(value, FIELDS);
  const code = readString('code', given.code);
  if (!/^[a-z]{2,3}$/.test(code))
    throw new TypeError(`code must be two or three small letters, such as "nl", but got ${describe(code)}.`);
  const groups = readList('groups', given.groups, 'groups').map(readGroup);
  const { before = '', after = '' } = readOptions(given.partners, ['before', 'after']);
  const pack: Pack = {
    code,
    letters: readString('letters', given.letters ?? '').normalize(),
    groups: () => groups,
    joins: readPairs('joins', given.joins ?? ''),
    respellings: readList('respellings', given.respellings).map((pairs) => readPairs('A respelling', pairs)),
    lookAlikes: given.lookAlikes ? readString('lookAlikes', given.lookAlikes) : undefined,
    partners: { before: readString('partners.before', before), after: readString('partners.after', after) },
    innocent: {},
    hostile: {},
    words: NO_WORDS,
  };
  const forms = [...formsOf(languageOf(pack))];
  if (forms.some(({ written }) => written.trim() === ''))
    throw new TypeError('A root has a form with no letters.');
  const entries = new Set(forms.map(({ entry }) => entry.word));
  pack.innocent = readContexts('innocent', given.innocent, entries);
  pack.hostile = readContexts('hostile', given.hostile, entries);
  return { pack, lists: readWordLists(given.words) };
}
