import type { Grades } from './grades';
import { type Grading, type GradingFacts, gradeEntries } from './grading';
import type { Addition, Scope } from './named-lists';
import type { Split } from './split-entries';
import { allOf, among, counted, without } from './text';
import { type Entries, mapEntries } from './words';

/** Entries that would block more of ordinary chat than this are asked about before they are stored. */
export const HARMFUL_SHARE = 0.02;

export interface WordPreview {
  word: string;
  kind: 'word' | 'pattern';
  /** The share of ordinary messages that this entry would block, from 0 to 1. */
  ordinary_share: number;
  /** Disguises that the filter was seen to catch. */
  disguises: string[];
  /** Ordinary words of the server's languages that the entry would block, most common first. */
  ordinary: string[];
  ordinary_total: number;
}

/** What some blocked words and patterns would do to ordinary chat. */
export interface Impact {
  /** From 0 to 1. */
  ordinary_share: number;
  /** The worst entries first. A long list's harmless ones are left out. */
  previews: WordPreview[];
  /** For a harmful list: the worst entries, without which it is harmless, and the share that is then left. */
  repair: { remove: Entries; ordinary_share: number } | null;
}

export const isHarmful = ({ ordinary_share }: Pick<Impact, 'ordinary_share'>) =>
  ordinary_share > HARMFUL_SHARE;

/** Below this, a share is not worth a figure. */
const NEGLIGIBLE_SHARE = 0.001;

/** Whether an entry is worth naming among the worst. */
export const isRisky = (one: WordPreview) => one.ordinary_total > 0 || one.ordinary_share >= NEGLIGIBLE_SHARE;

export const repairedEntries = ({ repair }: Impact) =>
  repair ? [...repair.remove.custom_words, ...repair.remove.patterns] : [];

/** It is an estimate, so it gets no more digits than it deserves. */
export function formatShare(share: number): string {
  if (share < NEGLIGIBLE_SHARE) return 'under 0.1%';
  return `about ${Number((share * 100).toFixed(share < 0.1 ? 1 : 0))}%`;
}

export interface LineNote {
  line: number;
  reason: string;
}

/** How a file, or typed text, was read. */
export interface Reading {
  layout: 'text' | 'table' | 'json' | 'automod' | 'list';
  /** Whether spaces separated the entries. */
  split: Split;
  /** Only spaces could separate them, so the other split is a reading too. */
  ambiguous: boolean;
  entries: Entries;
  /** The severities in a list that was exported. */
  grades?: Grades;
  /** Lines of a word list that are regular expressions. They are among `skipped`. */
  suggested_patterns: string[];
  /** The first of the lines that cannot be entries. */
  skipped: LineNote[];
  skipped_total: number;
  /** The first of the titles, instructions, comments and header rows. */
  passed_over: LineNote[];
}

/** A list, as for an `Addition`. Where entries go to several, each has those that are its own. */
export interface Target {
  name?: string;
  scope?: Scope;
  entries?: Entries;
}

export interface ListPreview extends Reading, Impact {
  /** Entries that their list has already. */
  existing: string[];
  /** Blocked words that the allow list holds too, and so cancels. */
  overruled: string[];
  /** What AutoMod rules allow, and was left out because here it would overrule every list. */
  loosening: string[];
  /** What may not work as its author expects, a sentence each. */
  warnings: string[];
  grading: GradingFacts;
  /** Where the entries go. */
  targets: Target[];
}

/** What a server's own AutoMod rules would bring. */
export interface AutoModPreview extends ListPreview {
  /** The names of the rules that were read. */
  rules: string[];
  /** These two are of all the rules together. Each list gets those of its own rule. */
  exempt_channels: { id: string; name: string }[];
  exempt_roles: { id: string; name: string }[];
  /** What was left out or will behave otherwise, a sentence each. */
  notes: string[];
}

export const countEntries = (entries: Entries) =>
  entries.custom_words.length + entries.patterns.length + entries.allowed_words.length;

export function withoutEntries(entries: Entries, blocked: string[]): Entries {
  const { custom_words, patterns } = entries;
  return { ...entries, custom_words: without(custom_words, blocked), patterns: without(patterns, blocked) };
}

/** What storing a preview's `entries` adds to each list. They are those that the admin has kept of it. */
export function additionsOf(
  { targets, grading: facts }: Pick<ListPreview, 'targets' | 'grading'>,
  entries: Entries,
  grading: Grading,
): Addition[] {
  return targets.map(({ entries: own = entries, ...list }) => {
    const kept = mapEntries((field) => among(own[field], entries[field]));
    return { ...list, ...gradeEntries(kept, grading, facts) };
  });
}

/** "3 words, 1 pattern and 2 allowed words" */
export function describeEntries({ custom_words, patterns, allowed_words }: Entries): string {
  const parts = [
    [custom_words, 'word'],
    [patterns, 'pattern'],
    [allowed_words, 'allowed word'],
  ] as const;
  const named = parts.filter(([list]) => list.length).map(([list, noun]) => counted(list.length, noun));
  return allOf(named) || 'nothing';
}

export const LOOSENING_LEFT_OUT = 'Left off the allow list, because here they would overrule every list';

const LAYOUTS = { table: 'a table', json: 'JSON', automod: 'AutoMod rules', list: 'an exported list' };

export function describeReading(
  reading: Pick<Reading, 'layout' | 'split' | 'ambiguous' | 'entries'>,
): string {
  const { layout, split, ambiguous, entries } = reading;
  const count = countEntries(entries);
  if (layout !== 'text') return `Read as ${LAYOUTS[layout]}: ${describeEntries(entries)}.`;
  if (entries.patterns.length) return `Read as ${counted(count, 'pattern')}, one a line.`;
  if (ambiguous && split === 'phrases') return `Read as ${count === 1 ? 'one phrase' : `${count} phrases`}.`;
  if (split === 'words' && count > 1) return `Read as ${counted(count, 'separate word')}, split at spaces.`;
  const phrases = [...entries.custom_words, ...entries.allowed_words].filter((one) => one.includes(' '));
  const words = counted(count - phrases.length, 'word');
  if (!phrases.length) return `Read as ${words}.`;
  return `Read as ${count > phrases.length ? `${words} and ` : ''}${counted(phrases.length, 'phrase')}.`;
}
