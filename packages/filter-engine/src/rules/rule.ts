import type { FilterOptions } from '../types';
import type { Candidate } from './candidate';

/** Grounds to spare a stretch of text that spells an entry. */
export interface Rule {
  name: string;
  /** For a moderator to read. A rule that only turns down readings which no person would see has none. */
  reason?: string;
  /** A text that only this rule spares, with the default options unless `options` gives others. */
  example: string;
  options?: FilterOptions;
  /** The codes of the packs that the example needs. */
  languages?: string[];
  /** The transformations of which a candidate must have one. Default: it applies to all. */
  when?: number;
  spares(candidate: Candidate): boolean;
}

export type Rules = Record<string, Omit<Rule, 'name'>>;

export function firstToSpare(rules: readonly Rule[], candidate: Candidate): Rule | undefined {
  for (const rule of rules)
    if ((rule.when === undefined || candidate.has(rule.when)) && rule.spares(candidate)) return rule;
}
