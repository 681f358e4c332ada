import type { Severity } from '@profanity/filter-engine';
import type { GuildConfig } from '../config';
import { countUngraded } from '../grading';
import { listLanguages } from '../languages';
import { describeScope, everyList, headingOf, type ListHeading } from '../named-lists';
import { DEFAULT_SETTINGS, type Settings } from '../settings';
import { counted, type ShowItem, summarise } from '../text';
import { bansFor, describePunishment, escalationFor, punishmentsAt, stepsInForce } from './ladder';
import { LEVELS, levelsInUse, type RoleLevel, severitiesInUse } from './levels';
import { countStrikes } from './responses';

const FILTERED: Record<RoleLevel, string> = {
  mild: 'mild words, swearing and slurs are filtered',
  strong: 'swearing and slurs are filtered',
  severe: 'only slurs and urging self-harm are filtered',
  off: 'nothing is filtered',
};
const ONE_OF: Record<Severity, string> = { mild: 'a mild word', strong: 'swearing', severe: 'a slur' };
const TREATED = { delete: 'deleted', censor: 'reposted with the word masked', keep: 'kept and logged' };

export const DOUBTFUL_MATCHES =
  'A doubtful match, such as a possible typo, earns its strikes only if a moderator confirms it, or soon after a certain one.';

const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const anyOf = (items: string[]) => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);

/** What the policy depends on beside the settings. */
export interface PolicyFacts {
  bypass_channels: string[];
  bypass_roles: string[];
  lists: ListHeading[];
  /** How many words and patterns have no severity. */
  ungraded: number;
}

const NO_FACTS: PolicyFacts = { bypass_channels: [], bypass_roles: [], lists: [], ungraded: 0 };

export const policyFacts = (config: GuildConfig): PolicyFacts => ({
  bypass_channels: config.bypass_channels,
  bypass_roles: config.bypass_roles,
  lists: config.lists.map(headingOf),
  ungraded: everyList(config).reduce((sum, list) => sum + countUngraded(list), 0),
});

function describeLists({ lists, ungraded }: PolicyFacts, show: ShowItem): string[] {
  const scopes = lists.map(
    (list) => `The list ${show(list.name, 'word')} applies ${describeScope(list, show)}.`,
  );
  if (!ungraded) return scopes;
  const entries = counted(ungraded, 'entry of yours has', 'entries of yours have');
  return [
    ...scopes,
    `${entries} no severity. Such an entry is filtered at every level, and treated as swearing.`,
  ];
}

function describeLevels(settings: Settings, show: ShowItem, facts: PolicyFacts): string[] {
  const sentences = (kind: 'channel' | 'role', opening: string) => {
    const levels: Record<string, RoleLevel> = { ...settings[`${kind}_levels`] };
    for (const id of facts[`bypass_${kind}s`]) levels[id] = 'off';
    return [...LEVELS, 'off' as const].flatMap((level) => {
      const names = Object.keys(levels)
        .filter((id) => levels[id] === level)
        .map((id) => show(id, kind));
      const limit = kind === 'role' && level !== 'severe' && level !== 'off' ? ', at most' : '';
      return names.length ? [`${opening} ${summarise(names, 8)}, ${FILTERED[level]}${limit}.`] : [];
    });
  };
  return [
    `${capitalise(FILTERED[settings.strictness])}.`,
    ...sentences('channel', 'In'),
    ...sentences('role', 'For'),
  ];
}

function describeResponses(settings: Settings): string[] {
  const nounOf = (severity: Severity) =>
    severity === 'strong' && levelsInUse(settings)[0] === 'severe' ? 'urging of self-harm' : ONE_OF[severity];
  const nouns = new Map<string, string[]>();
  for (const severity of severitiesInUse(settings)) {
    const { message, strikes } = settings.responses[severity];
    const atOnce =
      strikes > 1 || bansFor(settings, severity)
        ? punishmentsAt(escalationFor(settings, severity), strikes).at(-1)
        : undefined;
    const outcome = `is ${TREATED[message]}, and earns ${countStrikes(strikes)}${atOnce ? `: ${describePunishment(atOnce)} at once` : ''}`;
    nouns.set(outcome, [...(nouns.get(outcome) ?? []), nounOf(severity)]);
  }
  return [...nouns].map(([outcome, some]) => `A message with ${anyOf(some)} ${outcome}.`);
}

export function describeEscalation(settings: Settings): string {
  const steps = stepsInForce(settings).map(
    (step) => `From strike ${step.strikes}, ${describePunishment(step)}.`,
  );
  const none = settings.ban_for_slurs
    ? 'Other strikes are counted, but earn no punishment.'
    : 'Strikes are counted, but nobody is punished for them.';
  return steps.join(' ') || none;
}

export function describeExpiry({ strike_expiry, strike_expiry_days }: Settings): string {
  if (strike_expiry === 'days') return `after ${counted(strike_expiry_days, 'day')}`;
  return strike_expiry === 'monthly' ? 'at the start of each month (UTC)' : 'never';
}

/** What the settings do, in plain sentences. */
export function describePolicy(
  settings: Settings,
  show: ShowItem = (value) => value,
  facts = NO_FACTS,
): string[] {
  if (!settings.enabled) return ['The filter is off, so nothing is checked.'];
  const { categories, built_in_list, languages, log_only, strike_expiry } = settings;
  const scope = !built_in_list
    ? 'The built-in list is off, so only your own words and patterns count.'
    : categories.length < DEFAULT_SETTINGS.categories.length &&
      `Of the built-in list, only these categories count: ${categories.join(', ') || 'none'}.`;
  const read = languages.length > 0 && `Messages are read in ${listLanguages(languages)}.`;
  const consequences = log_only
    ? ['Violations are only logged: nothing is deleted, and nobody gets a strike.']
    : [
        ...describeResponses(settings),
        DOUBTFUL_MATCHES,
        describeEscalation(settings),
        strike_expiry === 'never' ? 'Strikes never expire.' : `Strikes expire ${describeExpiry(settings)}.`,
        settings.return_text && 'Members are sent a copy of their removed message.',
      ];
  const excerpt = settings.log_excerpt && 'The log channel shows the words around each match, as a spoiler.';
  return [
    ...describeLevels(settings, show, facts),
    read,
    scope,
    ...consequences,
    excerpt,
    ...describeLists(facts, show),
  ].filter((one) => one !== false);
}
