import { createFilter, plainSpellings } from '@profanity/filter-engine';
import type { GuildLayout } from '../discord-port';
import { CHANNEL_TYPES, formatCount, hasPermission, type Settings, summarise } from '../shared';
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

const bare = (entry: string) => entry.replace(/^\*+|\*+$/g, '');
const fits = (entry: string) => entry.length <= AUTOMOD_LIMITS.length;

/** The rule that comes closest to the guild's filter within Discord's limits. */
export function planAutoMod(guildId: string, rules: Rules, layout: GuildLayout): AutoModPlan {
  const { settings } = rules;
  const leftOut: string[] = [];
  function take(items: string[], max: number, sentence: (rest: string[]) => string): string[] {
    if (items.length > max) leftOut.push(sentence(items.slice(max)));
    return items.slice(0, max);
  }

  const builtIn = settings.built_in_list
    ? plainSpellings({ minSeverity: settings.strictness, categories: settings.categories })
    : [];
  const wanted = [...new Set([...rules.custom_words, ...builtIn])].filter((entry) =>
    rules.filter.test(bare(entry)),
  );
  const tooLong = wanted.filter((entry) => !fits(entry));
  if (tooLong.length) {
    leftOut.push(
      `${formatCount(tooLong.length)} of the words are over AutoMod's ${AUTOMOD_LIMITS.length} characters.`,
    );
  }

  // An allowed phrase that AutoMod cannot hold must not be blocked, so the keywords inside it stay out too.
  const allow = rules.allowed_words.filter(fits).slice(0, AUTOMOD_LIMITS.allow);
  const unheld = rules.allowed_words.filter((entry) => !allow.includes(entry));
  const everything = createFilter({ words: unheld.length ? wanted : [], builtIn: false });
  const unsafe = new Set(unheld.flatMap((entry) => everything.scan(bare(entry)).map((match) => match.word)));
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
