import type { Pack } from './languages/pack';
import {
  CATEGORIES,
  type Category,
  CONFIDENCES,
  type Confidence,
  MAX_TEXT_LENGTH,
  SEVERITIES,
  type Severity,
} from './types';

export const MAX_ENTRY_LENGTH = 200;
const MAX_ENTRIES = 100_000;

export interface Selection {
  /** `minSeverity`, as an index of `SEVERITIES`. */
  minLevel: number;
  categories: readonly Category[];
  always: readonly Category[];
  /** By folded word, what a filter's own words put in place of the built-in severities. */
  grades?: ReadonlyMap<string, Severity>;
}

/** An entry of `words`. It has no severity if it was given as a string. */
export interface Listed {
  word: string;
  severity: Severity | undefined;
}

export interface Settings {
  selection: Selection;
  /** In the order of their codes. */
  packs: readonly Pack[];
  words: readonly Listed[];
  allow: readonly string[];
  minConfidence: Confidence;
  builtIn: boolean;
  cache: boolean;
}

export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** A misspelt option would otherwise leave a filter quietly weaker than its author believes. */
export function readOptions(value: unknown, known: readonly string[]): Record<string, unknown> {
  if (value === undefined) return {};
  if (typeof value !== 'object' || value === null || Symbol.iterator in value)
    throw new TypeError(`Options must be a plain object, but got ${describe(value)}.`);
  const unknown = Object.keys(value).find((key) => !known.includes(key));
  if (unknown !== undefined)
    throw new TypeError(`Unknown option ${describe(unknown)}. The options are ${known.join(', ')}.`);
  return value as Record<string, unknown>;
}

export function readFlag(name: string, value: unknown, fallback: boolean): boolean {
  if (value === undefined) return fallback;
  if (typeof value === 'boolean') return value;
  throw new TypeError(`${name} must be true or false, but got ${describe(value)}.`);
}

export function readChoice<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw new TypeError(`${name} must be one of ${choices.join(', ')}, but got ${describe(value)}.`);
}

export function readList(name: string, value: unknown = [], of = 'strings'): unknown[] {
  if (!Array.isArray(value))
    throw new TypeError(`${name} must be an array of ${of}, but got ${describe(value)}.`);
  if (value.length > MAX_ENTRIES)
    throw new RangeError(`${name} has ${value.length} entries; the limit is ${MAX_ENTRIES}.`);
  return Array.from(value);
}

export function readString(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw new TypeError(`${name} must be a string, but got ${describe(value)}.`);
}

function readEntry(name: string, value: unknown): string {
  const entry = readString(name, value);
  if (entry.length > MAX_ENTRY_LENGTH)
    throw new RangeError(`${name} has ${entry.length} characters; the limit is ${MAX_ENTRY_LENGTH}.`);
  return entry;
}

function readListed(entry: unknown, index: number): Listed {
  const name = `words[${index}]`;
  if (typeof entry !== 'object' || entry === null || Array.isArray(entry))
    return { word: readEntry(name, entry), severity: undefined };
  const { word, severity } = readOptions(entry, ['word', 'severity']);
  return {
    word: readEntry(`${name}.word`, word),
    severity: severity === undefined ? undefined : readChoice(`${name}.severity`, severity, SEVERITIES),
  };
}

const readCategories = (name: string, value: unknown) =>
  readList(name, value).map((category, index) => readChoice(`${name}[${index}]`, category, CATEGORIES));

function selectionOf({
  minSeverity = 'strong',
  categories = CATEGORIES,
  always,
}: Record<string, unknown>): Selection {
  return {
    minLevel: SEVERITIES.indexOf(readChoice('minSeverity', minSeverity, SEVERITIES)),
    categories: readCategories('categories', categories),
    always: readCategories('always', always),
  };
}

function readPack(value: unknown, index: number): Pack {
  const pack = value as Partial<Pack> | null | undefined;
  if (typeof pack?.groups === 'function' && pack.words) return pack as Pack;
  throw new TypeError(
    `languages[${index}] must be a language pack, such as { es } from '@profanity/filter-engine/languages/es', but got ${describe(value)}.`,
  );
}

function readPacks(value: unknown): Pack[] {
  const packs = readList('languages', value, 'language packs').map(readPack);
  const byCode = new Map(packs.map((pack) => [pack.code, pack]));
  return [...byCode.values()].sort((a, b) => (a.code < b.code ? -1 : 1));
}

const LIST_OPTIONS = ['minSeverity', 'categories', 'always', 'languages'];

export function readListOptions(value: unknown): Pick<Settings, 'selection' | 'packs'> {
  const options = readOptions(value, LIST_OPTIONS);
  return { selection: selectionOf(options), packs: readPacks(options.languages) };
}

const FILTER_OPTIONS = ['words', 'allow', ...LIST_OPTIONS, 'minConfidence', 'builtIn', 'cache'];

export function readSettings(value: unknown): Settings {
  const options = readOptions(value, FILTER_OPTIONS);
  const { minConfidence = 'doubtful' } = options;
  return {
    selection: selectionOf(options),
    packs: readPacks(options.languages),
    words: readList('words', options.words).map(readListed),
    allow: readList('allow', options.allow).map((entry, index) => readEntry(`allow[${index}]`, entry)),
    minConfidence: readChoice('minConfidence', minConfidence, CONFIDENCES),
    builtIn: readFlag('builtIn', options.builtIn, true),
    cache: readFlag('cache', options.cache, true),
  };
}

/** `extra` is whatever came after the text: harmless from `map` or a validator, but not if it was meant as options. */
export function checkText(text: unknown, extra?: unknown): asserts text is string {
  const option = typeof extra === 'object' && extra !== null && FILTER_OPTIONS.find((name) => name in extra);
  if (option)
    throw new TypeError(`${option} is an option of createFilter. Build a second filter for other options.`);
  if (typeof text !== 'string') throw new TypeError(`Text must be a string, but got ${describe(text)}.`);
  if (text.length > MAX_TEXT_LENGTH)
    throw new RangeError(`Text has ${text.length} characters; the limit is 1,000,000. Check it in parts.`);
}
