import { createFilterAsync, type Filter, plainSpellings } from '@profanity/filter-engine';
import type { GuildLayout } from '../discord-port';
import {
  CHANNEL_TYPES,
  formatCount,
  hasPermission,
  type Settings,
  summarise,
  without,
  withoutWildcards,
} from '../shared';
import { runInSlices, type Steps } from '../slices';
import type { Rules } from './compile';

const AUTOMOD_LIMITS = { keywords: 1_000, length: 60, allow: 100, roles: 20, channels: 50 };

export interface AutoModPlan {
  /** With none there should be no rule. */
  keywords: string[];
  allow: string[];
  exemptRoles: string[];
  exemptChannels: string[];
  leftOut: string[];
}

export function wantsAutoMod(settings: Settings): boolean {
  return settings.automod_sync && settings.enabled && !settings.log_only;
}

const fits = (entry: string) => entry.length <= AUTOMOD_LIMITS.length;

/** For each entry, the words that `filter` finds in it. */
function* scanEach(filter: Filter, entries: string[]): Steps<string[][]> {
  const found: string[][] = [];
  for (const entry of entries) {
    found.push(filter.scan(withoutWildcards(entry)).map((match) => match.word));
    yield;
  }
  return found;
}

/** The rule that comes closest to the guild's filter within Discord's limits. */
export async function planAutoMod(guildId: string, rules: Rules, layout: GuildLayout): Promise<AutoModPlan> {
  const { settings } = rules;
  const leftOut: string[] = [];
  function take(items: string[], max: number, sentence: (rest: string[]) => string): string[] {
    if (items.length > max) leftOut.push(sentence(items.slice(max)));
    return items.slice(0, max);
  }

  const builtIn = settings.built_in_list
    ? plainSpellings({ minSeverity: settings.strictness, categories: settings.categories })
    : [];
  const listed = [...new Set([...rules.custom_words, ...builtIn])];
  const found = await runInSlices(scanEach(rules.filter, listed));
  const wanted = listed.filter((_, index) => found[index]?.length);
  const tooLong = wanted.filter((entry) => !fits(entry));
  if (tooLong.length) {
    leftOut.push(
      `${formatCount(tooLong.length)} of the words are over AutoMod's ${AUTOMOD_LIMITS.length} characters.`,
    );
  }

  // An allowed phrase that AutoMod cannot hold must not be blocked, so the keywords inside it stay out too.
  const allow = rules.allowed_words.filter(fits).slice(0, AUTOMOD_LIMITS.allow);
  const unheld = without(rules.allowed_words, allow);
  const everything = await createFilterAsync({
    words: unheld.length ? wanted.filter(fits) : [],
    builtIn: false,
  });
  const unsafe = new Set((await runInSlices(scanEach(everything, unheld))).flat());
  if (unheld.length) {
    leftOut.push(
      `${formatCount(unheld.length)} of the allowed entries do not fit AutoMod's ${AUTOMOD_LIMITS.allow}, so the words inside them are left to the bot.`,
    );
  }

  const keywords = take(
    wanted.filter((entry) => fits(entry) && !unsafe.has(entry)),
    AUTOMOD_LIMITS.keywords,
    (rest) =>
      `${formatCount(rest.length)} spellings do not fit AutoMod's ${formatCount(AUTOMOD_LIMITS.keywords)}. The bot still deletes them.`,
  );

  if (rules.patterns.length)
    leftOut.push('Patterns are not copied to AutoMod. The bot still deletes their matches.');

  // AutoMod itself spares Administrator and Manage Server, but not Manage Messages.
  const roles = layout.roles.filter(
    ({ id, permissions, managed }) =>
      id !== guildId &&
      (rules.bypass_roles.includes(id) ||
        (!managed &&
          hasPermission(permissions, 'ManageMessages') &&
          !hasPermission(permissions, 'ManageGuild'))),
  );
  const exempt = new Set<string | null>(rules.bypass_channels);
  const categories = new Set<string | null>(
    layout.channels
      .filter(({ id, type }) => type === CHANNEL_TYPES.category && exempt.has(id))
      .map(({ id }) => id),
  );
  const channels = layout.channels.filter(
    ({ id, parent_id }) => !categories.has(id) && (exempt.has(id) || categories.has(parent_id)),
  );
  function takeExempt(items: { id: string; name: string }[], max: number, noun: string): string[] {
    const names = summarise(items.slice(max).map(({ name }) => name));
    const sentence = () =>
      `AutoMod exempts at most ${max} ${noun}, so it still blocks, without a strike, for: ${names}.`;
    return take(
      items.map(({ id }) => id),
      max,
      sentence,
    );
  }

  return {
    keywords,
    allow,
    exemptRoles: takeExempt(roles, AUTOMOD_LIMITS.roles, 'roles'),
    exemptChannels: takeExempt(channels, AUTOMOD_LIMITS.channels, 'channels'),
    leftOut,
  };
}
