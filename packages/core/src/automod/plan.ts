import {
  createFilterAsync,
  type Filter,
  type Match,
  plainSpellings,
  type Severity,
} from '@profanity/filter-engine';
import type { GuildLayout } from '../discord-port';
import { matchersAt, type Rules } from '../rules/compile';
import { ownSeverity, type RuleMatch, scan } from '../rules/scan';
import {
  ALWAYS_FILTERED,
  appliesEverywhere,
  contentIn,
  formatCount,
  gradeOf,
  isAbove,
  LEVELS,
  loadPacks,
  mergeEntries,
  type Settings,
  summarise,
  without,
  withoutWildcards,
} from '../shared';
import { runInSlices, type Sliced } from '../support/slices';
import { findAutoModExemptions } from './exemptions';

const AUTOMOD_LIMITS = { keywords: 1_000, length: 60, allow: 100, roles: 20, channels: 50 };

export type AutoModLists = Record<'keywords' | 'allow' | 'exemptRoles' | 'exemptChannels', string[]>;

/** With no keywords there should be no rule. */
export interface AutoModPlan extends AutoModLists {
  leftOut: string[];
}

export const NO_LISTS: AutoModLists = { keywords: [], allow: [], exemptRoles: [], exemptChannels: [] };

export function wantsAutoMod(settings: Settings): boolean {
  return settings.automod_sync && settings.enabled && !settings.log_only;
}

/** The built-in list spares some words in links, addresses and hyphenated names, so those are left to the bot. */
const JOINERS = ['/', '@', '-'];

const fits = (entry: string) => entry.length <= AUTOMOD_LIMITS.length;

/** For each entry, what `filter` finds in it. */
function* scanEach(filter: Filter, entries: string[]): Sliced<Match[][]> {
  const found: Match[][] = [];
  for (const entry of entries) {
    found.push(filter.scan(withoutWildcards(entry)));
    yield;
  }
  return found;
}

/** A worse word in the same message would decide, so the responses above it must delete too. */
const isAlwaysDeleted = ({ responses }: Settings, severity: Severity) =>
  LEVELS.every((one) => isAbove(severity, one) || responses[one].message === 'delete');

/** The spellings that the bot deletes in every message that is judged at `level` or a stricter one. */
async function findDeleted(rules: Rules, level: Severity, own: string[]): Promise<string[]> {
  const { settings } = rules;
  const languages = await loadPacks(settings.languages);
  const selection = {
    minSeverity: level,
    categories: settings.categories,
    always: ALWAYS_FILTERED,
    languages,
  };
  const listed = [...new Set([...own, ...(settings.built_in_list ? plainSpellings(selection) : [])])];
  const all = matchersAt(rules, { level: settings.strictness, channelIds: [], roleIds: [] });
  const matchers = { ...all, named: all.named.filter(({ list }) => appliesEverywhere(list)) };

  function isDeleted(text: string, match: RuleMatch): boolean {
    const { word, category, severity, list } = match;
    // Within its scope, a list may grade a built-in word down.
    const isLoweredSomewhere = rules.lists.some(
      (one) => !appliesEverywhere(one) && isAbove(severity, ownSeverity([one], text, match) ?? severity),
    );
    if (isLoweredSomewhere || !isAlwaysDeleted(settings, severity)) return false;
    if (!isAbove(level, severity)) return true;
    if (category === 'custom') return !gradeOf(contentIn(rules, list), 'custom_words', word);
    return severity === 'strong' && ALWAYS_FILTERED.some((one) => one === category);
  }

  function* keepDeleted(): Sliced<string[]> {
    const deleted: string[] = [];
    for (const entry of listed) {
      const text = withoutWildcards(entry);
      const matches = yield* scan(matchers, text, { wordsOnly: true });
      if (matches.some((match) => isDeleted(text, match))) deleted.push(entry);
      yield;
    }
    return deleted;
  }
  return runInSlices(keepDeleted());
}

/** The strictest level that deletes, and whose exemptions fit AutoMod. */
function findScope(
  guildId: string,
  rules: Rules,
  layout: GuildLayout,
  taken: AutoModLists,
  leftOut: string[],
) {
  const { settings } = rules;
  const filtered = LEVELS.filter((level) => !isAbove(settings.strictness, level));
  const levels = filtered.filter((level) => isAlwaysDeleted(settings, level));
  if (levels.length < filtered.length)
    leftOut.push('Words that you censor or keep are left to the bot, and so are milder ones.');
  const scopes = levels.map((level) => ({ level, ...findAutoModExemptions(guildId, rules, layout, level) }));
  const { roles, channels } = AUTOMOD_LIMITS;
  const scope = scopes.find(
    ({ exemptRoles, exemptChannels }) =>
      new Set([...exemptRoles, ...taken.exemptRoles]).size <= roles &&
      new Set([...exemptChannels, ...taken.exemptChannels]).size <= channels,
  );
  if (scope !== scopes[0]) {
    const effect = scope ? `the rule blocks only from ${scope.level} words up` : 'there is no rule';
    leftOut.push(
      `AutoMod exempts at most ${roles} roles and ${channels} channels, so ${effect}. The bot does the rest.`,
    );
  }
  return scope;
}

/**
 * The rule that blocks the most within Discord's limits, and nothing that the bot would spare, censor or keep.
 * `taken` is what admins have put into the rule, and leaves that much less room.
 */
export async function planAutoMod(
  guildId: string,
  rules: Rules,
  layout: GuildLayout,
  taken = NO_LISTS,
): Promise<AutoModPlan> {
  const leftOut: string[] = [];
  const scope = findScope(guildId, rules, layout, taken, leftOut);
  if (!scope) return { ...NO_LISTS, leftOut };
  const { level, ...exemptions } = scope;

  const scoped = rules.lists.filter((list) => !appliesEverywhere(list));
  const own = mergeEntries([rules, ...rules.lists.filter(appliesEverywhere)]);
  if (scoped.length)
    leftOut.push(
      `Lists with a scope are left to the bot: ${summarise(scoped.map(({ name }) => `"${name}"`))}.`,
    );
  const wanted = await findDeleted(rules, level, own.custom_words);
  const tooLong = wanted.filter((entry) => !fits(entry));
  if (tooLong.length) {
    leftOut.push(
      `${formatCount(tooLong.length)} of the words are over AutoMod's ${AUTOMOD_LIMITS.length} characters.`,
    );
  }

  const joined = JOINERS.filter(
    (mark) => rules.settings.built_in_list && !own.custom_words.some((entry) => entry.includes(mark)),
  );
  const allow = [...joined.map((mark) => `*${mark}*`), ...own.allowed_words.filter(fits)].slice(
    0,
    AUTOMOD_LIMITS.allow - taken.allow.length,
  );
  // An allowed phrase that AutoMod cannot hold must not be blocked, so the keywords inside it stay out too.
  const unheld = without(own.allowed_words, allow);
  const everything = await createFilterAsync({
    words: unheld.length ? wanted.filter(fits) : [],
    builtIn: false,
  });
  const unsafe = new Set((await runInSlices(scanEach(everything, unheld))).flat().map(({ word }) => word));
  if (unheld.length) {
    leftOut.push(
      `${formatCount(unheld.length)} of the allowed entries do not fit AutoMod's ${AUTOMOD_LIMITS.allow}, so the words inside them are left to the bot.`,
    );
  }

  const keywords = wanted.filter((entry) => fits(entry) && !unsafe.has(entry));
  const excess = keywords.splice(AUTOMOD_LIMITS.keywords - taken.keywords.length);
  if (excess.length) {
    leftOut.push(
      `${formatCount(excess.length)} spellings do not fit AutoMod's ${formatCount(AUTOMOD_LIMITS.keywords)}. The bot still deletes them.`,
    );
  }
  if (own.patterns.length)
    leftOut.push('Patterns are not copied to AutoMod. The bot still deletes their matches.');

  return { keywords, allow, ...exemptions, leftOut };
}
