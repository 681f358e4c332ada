import { createHash } from 'node:crypto';
import { counted, without } from '../shared';
import type { AutoModLists } from './plan';

/** A keyword rule, as Discord has it now. */
export interface AutoModRule {
  id: string;
  /** Discord says that the bot created it. */
  isOurs: boolean;
  enabled: boolean;
  /** It stops a message, and does not only report it. */
  blocks: boolean;
  lists: AutoModLists;
  /** What it tells a member whose message it blocks. */
  notice?: string;
  /** These are all admins' doing. */
  patterns: string[];
  isRenamed: boolean;
  hasOtherNotice: boolean;
  alerts: boolean;
  timesOut: boolean;
}

/** One guild's keyword rules in Discord. */
export interface AutoModPort {
  list(): Promise<AutoModRule[]>;
  create(lists: AutoModLists): Promise<AutoModRule>;
  update(rule: AutoModRule, change: { lists?: AutoModLists; enabled?: boolean }): Promise<AutoModRule>;
  delete(rule: AutoModRule): Promise<void>;
}

const LIST_NOUNS: Record<keyof AutoModLists, string> = {
  keywords: 'keyword',
  allow: 'allowed word',
  exemptRoles: 'exempt role',
  exemptChannels: 'exempt channel',
};
const LIST_NAMES = Object.keys(LIST_NOUNS) as (keyof AutoModLists)[];

const mapLists = (pick: (name: keyof AutoModLists) => string[]) =>
  Object.fromEntries(LIST_NAMES.map((name) => [name, pick(name)])) as AutoModLists;

export const mergeLists = (a: AutoModLists, b: AutoModLists) =>
  mapLists((name) => [...new Set([...a[name], ...b[name]])]);

export const listsBeyond = (all: AutoModLists, known: AutoModLists) =>
  mapLists((name) => without(all[name], known[name]));

export const sortedLists = (lists: AutoModLists) =>
  JSON.stringify(LIST_NAMES.map((name) => lists[name].toSorted()));

/** The same for a rule that nobody has changed. */
export const fingerprint = (rule: AutoModRule) =>
  createHash('sha256')
    .update(JSON.stringify({ ...rule, lists: sortedLists(rule.lists) }))
    .digest('base64');

/** What admins have done to the rule, a phrase each. */
export function describeEdits(rule: AutoModRule, added: AutoModLists): string[] {
  return [
    rule.isRenamed && 'another name',
    rule.hasOtherNotice && 'another notice',
    rule.alerts && 'an alert channel',
    rule.timesOut && 'a timeout',
    rule.patterns.length > 0 && counted(rule.patterns.length, 'pattern'),
    ...LIST_NAMES.map((name) => added[name].length > 0 && counted(added[name].length, LIST_NOUNS[name])),
  ].filter((phrase) => typeof phrase === 'string');
}
