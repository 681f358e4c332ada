import { readConfigs } from '../config/store';
import type { Context } from '../context';
import { type GuildConfig, within } from '../shared';
import { compileRules, type Rules } from './compile';

/** How long a message waits for changed rules before the last known ones judge it. */
const RELOAD_WAIT_MS = 2_000;
/** The gap between attempts while the database is away, and the lifetime while Redis is. */
const RETRY_MS = 3_000;
const WARM_BATCH = 200;
/** A compiled filter that judged nothing for this long is dropped. The next text compiles it again. */
const IDLE_MS = 10 * 60_000;
const EVICT_EVERY_MS = 60_000;

interface Entry {
  config?: GuildConfig;
  /** Compiled when a text is first judged, from `source` or a later configuration. */
  compiled?: { source: GuildConfig; rules: Promise<Rules> };
  usedAt: number;
  revision?: string | null;
  loadedAt: number;
  failedAt: number;
  /** Counts invalidations. A load that began before the latest one does not satisfy it. */
  wanted: number;
  loaded: number;
  loading?: { wanted: number; done: Promise<void> };
}

/** One at a time for a guild, and only the latest: a burst of edits must not compile a long list once for each. */
function compile(entry: Entry): Promise<Rules> | undefined {
  const { config: source, compiled } = entry;
  if (!source || compiled?.source === source) return compiled?.rules;
  const rules = Promise.resolve(compiled?.rules)
    .catch(() => undefined)
    .then((last) => {
      const latest = entry.config ?? source;
      return last?.settings === latest.settings ? last : compileRules(latest);
    });
  entry.compiled = { source, rules };
  return rules;
}

/** Each guild's rules. Its configuration is refreshed, never evicted: it is what filters during an outage. */
export function createRulesCache({ sql, bus, logger, now }: Context, ttlMs: number) {
  const entries = new Map<string, Entry>();
  const counts = { hits: 0, misses: 0, queries: 0 };

  function entryFor(guildId: string): Entry {
    let entry = entries.get(guildId);
    if (!entry) {
      entry = { usedAt: 0, loadedAt: 0, failedAt: 0, wanted: 1, loaded: 0 };
      entries.set(guildId, entry);
    }
    return entry;
  }

  function load(guildIds: readonly string[]): Promise<void> {
    const targets = guildIds.map((id) => ({ id, entry: entryFor(id), wanted: entryFor(id).wanted }));
    counts.queries++;
    const done = readConfigs(sql, guildIds)
      .catch((err) => void logger.warn({ err, guilds: guildIds.length }, 'Could not read rules'))
      .then((configs) => {
        for (const { id, entry, wanted } of targets) {
          if (entry.loading?.done === done) entry.loading = undefined;
          const stored = configs?.get(id);
          entry.failedAt = stored ? 0 : now().getTime();
          if (!stored || wanted < entry.loaded) continue;
          if (stored.revision !== entry.revision) entry.config = stored.config;
          Object.assign(entry, { revision: stored.revision, loaded: wanted, loadedAt: now().getTime() });
        }
      });
    for (const { entry, wanted } of targets) entry.loading = { wanted, done };
    return done;
  }

  async function warm(guildIds: readonly string[]): Promise<void> {
    for (let start = 0; start < guildIds.length; start += WARM_BATCH) {
      await load(guildIds.slice(start, start + WARM_BATCH));
    }
  }

  function invalidate(guildIds: string[]) {
    for (const id of guildIds) Object.assign(entryFor(id), { wanted: entryFor(id).wanted + 1, failedAt: 0 });
    // At once, not at the next message: by then the database may be away.
    return warm(guildIds);
  }

  bus.on('config_changed', ({ guildId }) => entries.has(guildId) && invalidate([guildId]));
  bus.on('resync', () => invalidate([...entries.keys()]));

  /** Brings an entry up to date, or waits for that as long as is reasonable. */
  async function refresh(guildId: string): Promise<Entry> {
    const entry = entryFor(guildId);
    if (ttlMs === 0) entry.wanted++;
    const time = now().getTime();
    const mayRetry = time - entry.failedAt >= RETRY_MS;

    if (entry.loaded === entry.wanted) {
      counts.hits++;
      const expired = time - entry.loadedAt >= (bus.state() === 'down' ? RETRY_MS : ttlMs);
      if (expired && mayRetry && !entry.loading) void load([guildId]);
      return entry;
    }
    counts.misses++;
    const running = entry.loading?.wanted === entry.wanted ? entry.loading.done : undefined;
    const loading = running ?? (mayRetry ? load([guildId]) : undefined);
    if (!entry.config) await loading;
    else if (loading && !entry.failedAt) await within(RELOAD_WAIT_MS, loading, undefined);
    return entry;
  }

  const eviction = setInterval(() => {
    const idleSince = now().getTime() - IDLE_MS;
    for (const entry of entries.values()) if (entry.usedAt <= idleSince) entry.compiled = undefined;
  }, EVICT_EVERY_MS).unref();

  return {
    /** Undefined when the rules are unknown. The caller must then do nothing: defaults could punish wrongly. */
    async get(guildId: string): Promise<Rules | undefined> {
      const entry = await refresh(guildId);
      entry.usedAt = now().getTime();
      return compile(entry);
    },

    /** As `get`, for those who judge no text: nothing is compiled. */
    config: async (guildId: string) => (await refresh(guildId)).config,

    /** Loads ahead of the first message, in few queries. Never rejects. */
    warm,

    forget: (guildId: string) => void entries.delete(guildId),

    stats: () => ({ ...counts, guilds: entries.size }),

    close: () => clearInterval(eviction),
  };
}
