import { checkConfig, withAdded } from '../config/edit';
import { readConfig } from '../config/store';
import type { Context } from '../context';
import type { Directory } from '../guilds/directory';
import type { RulesService } from '../rules/service';
import {
  type Actor,
  among,
  checkFileSize,
  diffConfig,
  type Entries,
  type GuildConfig,
  type Impact,
  isHarmful,
  isRefusal,
  LIMITS,
  type ListPreview,
  noEntries,
  type Reading,
  WORD_LISTS,
  type WordList,
  type WordPreview,
  without,
  withoutEntries,
  withoutWildcards,
} from '../shared';
import { readOwnRules } from './automod';
import { measureImpact } from './preview/measure';
import type { ListSource } from './read';

/** What entries would do, before anything is stored. `core.config` stores them. */
export function createListService(context: Context, directory: Directory, rules: RulesService) {
  const { sql, worker } = context;
  const harms = new WeakMap<GuildConfig, Promise<Impact>>();

  /** Under the server's allow list, and any allowed words that come with the entries. */
  function measure(guildId: string, config: GuildConfig, entries: Entries, most?: number) {
    const allowed_words = [...config.allowed_words, ...entries.allowed_words];
    return measureImpact(
      worker,
      guildId,
      { ...entries, allowed_words, languages: config.settings.languages },
      most,
    );
  }

  /** In AutoMod an allowed word overrules its own rule. Here it overrules everything, and a wildcard can cover anything. */
  async function findLoosening(guildId: string, { allowed_words, custom_words }: Entries): Promise<string[]> {
    if (!allowed_words.length) return [];
    const current = await rules.require(guildId);
    const imported = new Set(custom_words);
    const loosening: string[] = [];
    for (const entry of without(allowed_words, current.allowed_words)) {
      const isWildcard = entry !== withoutWildcards(entry);
      if (isWildcard || imported.has(entry) || (await rules.offends(current, entry))) loosening.push(entry);
    }
    return loosening;
  }

  /** Refuses whatever storing the entries would refuse. Only an import into the allow list may loosen the filter. */
  async function toPreview(guildId: string, list: WordList, reading: Reading): Promise<ListPreview> {
    const loosening = list === 'allowed' ? [] : await findLoosening(guildId, reading.entries);
    const entries = { ...reading.entries, allowed_words: without(reading.entries.allowed_words, loosening) };
    const config = await readConfig(sql, guildId);
    const next = withAdded(config, entries);
    checkConfig(next, diffConfig(config, next));
    const existing = Object.values(WORD_LISTS).flatMap((name) => among(entries[name], config[name]));
    const overruled = among(entries.custom_words, next.allowed_words);
    return {
      ...reading,
      entries,
      existing,
      overruled,
      loosening,
      ...(await measure(guildId, config, entries)),
    };
  }

  async function impact(guildId: string, given: Partial<Entries>, most?: number) {
    const entries = await worker.run(guildId, 'normalise', given);
    return { entries, ...(await measure(guildId, await rules.requireConfig(guildId), entries, most)) };
  }

  return {
    /** Reads a file or typed text, and measures what it holds. `omit` is blocked entries to leave out. */
    async read(guildId: string, source: ListSource, omit: string[] = []): Promise<ListPreview> {
      checkFileSize(source.content.length);
      const reading = await worker.run(guildId, 'readList', source);
      return toPreview(guildId, source.list, { ...reading, entries: withoutEntries(reading.entries, omit) });
    },

    /** Reads the server's own keyword rules from Discord. Undefined when the bot lacks Manage Server. */
    async readAutoMod(guildId: string, actor: Actor) {
      const found = await readOwnRules(context, directory, guildId, actor);
      return found && { ...found.about, ...(await toPreview(guildId, 'blocked', found.reading)) };
    },

    /** For entries that are already split. */
    impact: async (guildId: string, entries: Partial<Entries>): Promise<Impact> => {
      const { entries: _, ...measured } = await impact(guildId, entries);
      return measured;
    },

    /** A preview of every entry, in the order given. */
    async previewEach(guildId: string, kind: WordPreview['kind'], given: string[]) {
      const name = kind === 'word' ? 'custom_words' : 'patterns';
      const { entries, previews, ordinary_share } = await impact(guildId, { [name]: given }, LIMITS.words);
      const known = new Map(previews.map((preview) => [preview.word, preview]));
      const harmless = { kind, ordinary_share: 0, disguises: [], ordinary: [], ordinary_total: 0 };
      return {
        ordinary_share,
        previews: entries[name].map((word) => known.get(word) ?? { word, ...harmless }),
      };
    },

    /** What the stored lists do, if they are harmful. It is measured once for each version of them. */
    async harm(guildId: string): Promise<Impact | null> {
      const config = await rules.requireConfig(guildId);
      const { custom_words, patterns } = config;
      const measuring =
        harms.get(config) ?? measure(guildId, config, { ...noEntries(), custom_words, patterns });
      harms.set(config, measuring);
      try {
        const measured = await measuring;
        return isHarmful(measured) ? measured : null;
      } catch (error) {
        // A list that is too slow to measure will be so the next time too.
        if (!isRefusal(error) || error.code !== 'too_large') harms.delete(config);
        if (isRefusal(error)) return null;
        throw error;
      }
    },
  };
}

export type ListService = ReturnType<typeof createListService>;
