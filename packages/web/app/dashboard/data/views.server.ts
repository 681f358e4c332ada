import type { Actor, Core, DashboardRight } from '@bleep/core';
import {
  findList,
  GRADE_FIELDS,
  hasPermission,
  headingOf,
  IMMUNE_PERMISSIONS,
  isGraded,
  isRefusal,
  LIMITS,
  type LogFilter,
  languageOf,
  policyFacts,
  REVIEW_KINDS,
  STATS_RANGES,
  WORD_LIST_NAMES,
  WORD_LISTS,
  within,
} from '@bleep/core/shared';
import { readFilter, withTimes } from '../logs/query';
import { readPaging } from '../parts/paging';
import { oneOf, TABS_FOR, type Tab } from '../tabs';

const RECENT = 10;
const DISCORD_WAIT_MS = 2_000;
/** A long list takes longer to measure. The tab shows without the warning, and asks again. */
const HARM_WAIT_MS = 500;

interface Ask {
  core: Core;
  guildId: string;
  actor: Actor;
  access: DashboardRight;
  params: URLSearchParams;
  timeZone: string;
}

/** For what a view can do without: null when Discord is away or slow. */
async function fromDiscord<T>(work: Promise<T>): Promise<T | null> {
  try {
    return await within(DISCORD_WAIT_MS, work, null);
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}

/** What the ids of channels and roles are called. */
const namesIn = (
  layout: Awaited<ReturnType<Core['guilds']['layout']>> | null,
): Record<string, string> | null =>
  layout && Object.fromEntries([...layout.channels, ...layout.roles].map(({ id, name }) => [id, name]));

const readNames = ({ core, guildId, actor }: Ask) =>
  fromDiscord(core.guilds.layoutFor(guildId, actor)).then(namesIn);

/** What a page needs to say which permissions a choice of settings still lacks. */
async function readPolicy({ core, guildId }: Ask) {
  const [{ settings }, botPermissions] = await Promise.all([
    core.config.get(guildId),
    fromDiscord(core.guilds.botPermissions(guildId)),
  ]);
  return { settings, botPermissions };
}

async function readSetup(ask: Ask) {
  const [policy, channels] = await Promise.all([
    readPolicy(ask),
    fromDiscord(ask.core.guilds.channels(ask.guildId, ask.actor)),
  ]);
  return { ...policy, channels };
}

async function readEntries({ core, guildId, actor, params }: Ask, filter: LogFilter) {
  const log = core.logs.seenBy(actor);
  const asked = await log.list(guildId, { ...filter, ...readPaging(params) });
  // A pardon or an erasure can empty the page that the admin is on.
  return asked.page > asked.pages ? log.list(guildId, { ...filter, page: asked.pages }) : asked;
}

const VIEWS = {
  async overview(ask: Ask) {
    const { core, guildId, actor, access, params, timeZone } = ask;
    const range = oneOf(STATS_RANGES, params.get('range')) ?? '24h';
    const [figures, { logs }, problems, offersPresets, catchUps, unread] = await Promise.all([
      core.logs.seenBy(actor).stats(guildId, { range, timeZone }),
      core.logs.seenBy(actor).list(guildId, { limit: RECENT }),
      fromDiscord(core.guilds.problems(guildId, actor)),
      access === 'manager' && core.config.offersPresets(guildId),
      core.catchUp.reports(guildId, actor),
      core.guilds.unread(guildId, actor),
    ]);
    const layout = offersPresets ? await fromDiscord(core.guilds.layout(guildId)) : null;
    const language = languageOf(layout?.locale) ?? null;
    return {
      name: 'overview' as const,
      range,
      ...figures,
      recent: logs,
      problems,
      presets: offersPresets ? { language, ...(await readPolicy(ask)) } : null,
      setup: access === 'manager' && params.has('setup') ? await readSetup(ask) : null,
      catchUps,
      unread,
    };
  },

  async words(ask: Ask) {
    const { core, guildId, params } = ask;
    const list = oneOf(WORD_LIST_NAMES, params.get('list')) ?? 'blocked';
    const config = await core.config.get(guildId);
    // One that has just been deleted or renamed gives way to the main list.
    const named = findList(config, params.get('name') ?? '');
    const content = named ?? config;
    const { custom_words, allowed_words, patterns } = content;
    const name = WORD_LISTS[list];
    return {
      name: 'words' as const,
      list,
      named: named ? headingOf(named) : null,
      lists: config.lists.map((one) => one.name),
      names: named ? await readNames(ask) : null,
      entries: content[name],
      grades: isGraded(name) ? Object.entries(content[GRADE_FIELDS[name]]) : null,
      sizes: { blocked: custom_words.length, allowed: allowed_words.length, patterns: patterns.length },
      harm: await within(HARM_WAIT_MS, core.lists.harm(guildId, named?.name), 'measuring' as const),
      builtIn: config.settings.built_in_list,
    };
  },

  async logs(ask: Ask) {
    const { core, guildId, actor, params, timeZone } = ask;
    const filter = readFilter(params);
    const [entries, facets] = await Promise.all([
      readEntries(ask, { ...withTimes(filter, timeZone), timeZone }),
      core.logs.seenBy(actor).facets(guildId),
    ]);
    return { name: 'logs' as const, ...entries, filter, facets };
  },

  /** Rows that the browser is holding still, wherever they have moved in the log. */
  async held({ core, guildId, actor, params }: Ask) {
    const ids = params.get('held')?.split(',', LIMITS.logsPageSize) ?? [];
    const found = await core.logs.seenBy(actor).among(guildId, ids);
    const entries = Object.fromEntries(ids.map((id) => [id, found.find((entry) => entry.id === id) ?? null]));
    return { name: 'held' as const, entries };
  },

  async member(ask: Ask) {
    try {
      const member = await ask.core.moderation.standing(ask.guildId, ask.params.get('member') ?? '');
      return { name: 'member' as const, member, ...(await readEntries(ask, { user: member.id })) };
    } catch (error) {
      if (isRefusal(error) && ['not_found', 'invalid'].includes(error.code))
        return { name: 'stranger' as const };
      throw error;
    }
  },

  async review({ core, guildId, actor, params }: Ask) {
    const kind = oneOf(REVIEW_KINDS, params.get('kind'));
    // A further page adds to those before it.
    const limit = Math.min(readPaging(params).page * LIMITS.logsPageSize, LIMITS.logsPageSizeMax);
    const [queue, { settings }] = await Promise.all([
      core.review.list(guildId, actor, { kind, limit }),
      core.rules.requireConfig(guildId),
    ]);
    const { responses, ban_for_slurs } = settings;
    return { name: 'review' as const, ...queue, kind: kind ?? null, policy: { responses, ban_for_slurs } };
  },

  async channels({ core, guildId, actor }: Ask) {
    const [channels, config, botPermissions] = await Promise.all([
      core.guilds.channels(guildId, actor),
      core.config.get(guildId),
      core.guilds.botPermissions(guildId),
    ]);
    return {
      name: 'channels' as const,
      channels,
      bypassed: config.bypass_channels,
      settings: config.settings,
      botPermissions,
    };
  },

  async roles({ core, guildId }: Ask) {
    const [roles, layout, config] = await Promise.all([
      core.guilds.roles(guildId),
      core.guilds.layout(guildId),
      core.config.get(guildId),
    ]);
    const immune = layout.roles
      .filter(({ permissions }) => hasPermission(permissions, ...IMMUNE_PERMISSIONS))
      .map(({ id }) => id);
    return {
      name: 'roles' as const,
      roles,
      immune,
      bypassed: config.bypass_roles,
      levels: config.settings.role_levels,
    };
  },

  async settings({ core, guildId, actor }: Ask) {
    const [config, channels, layout, botPermissions, automod, apps] = await Promise.all([
      core.config.get(guildId),
      fromDiscord(core.guilds.channels(guildId, actor)),
      fromDiscord(core.guilds.layoutFor(guildId, actor)),
      fromDiscord(core.guilds.botPermissions(guildId)),
      core.guilds.autoModStatus(guildId),
      core.guilds.apps(guildId),
    ]);
    const { settings } = config;
    return {
      name: 'settings' as const,
      settings,
      facts: policyFacts(config),
      channels,
      roles:
        layout?.roles
          .filter(({ id, managed }) => id !== guildId && (!managed || settings.moderator_roles.includes(id)))
          .sort((a, b) => b.position - a.position)
          .map(({ id, name }) => ({ id, name })) ?? null,
      names: namesIn(layout),
      language: languageOf(layout?.locale) ?? null,
      botPermissions,
      automod,
      apps,
    };
  },

  async data(ask: Ask) {
    const [backups, names, policy] = await Promise.all([
      ask.core.transfer.listBackups([ask.guildId]),
      readNames(ask),
      readPolicy(ask),
    ]);
    return { name: 'data' as const, backups, names, ...policy };
  },

  async history(ask: Ask) {
    const [history, names] = await Promise.all([
      ask.core.config.history(ask.guildId, readPaging(ask.params)),
      readNames(ask),
    ]);
    return { name: 'history' as const, ...history, names };
  },
};

/** `closed` stands for a tab that a moderator may not see. */
export type View = { name: 'closed' } | Awaited<ReturnType<(typeof VIEWS)[keyof typeof VIEWS]>>;
export type ViewOf<Name extends View['name']> = Extract<View, { name: Name }>;

/** Only what the open tab shows. Settings has two further sections, and Logs a page for each member. */
export async function loadView(tab: Tab, ask: Ask): Promise<View> {
  if (!TABS_FOR[ask.access].includes(tab)) return { name: 'closed' };
  if (tab === 'logs' && ask.params.has('held')) return VIEWS.held(ask);
  if (tab === 'logs' && ask.params.has('member')) return VIEWS.member(ask);
  const section = tab === 'settings' ? oneOf(['data', 'history'], ask.params.get('section')) : undefined;
  return VIEWS[section ?? tab](ask);
}
