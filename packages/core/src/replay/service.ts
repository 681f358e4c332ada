import { withAdditions } from '../config/additions';
import { checkConfig } from '../config/check';
import { settingsPatchSchema } from '../config/settings-schema';
import { readConfig } from '../config/store';
import type { Context } from '../context';
import type { Directory } from '../guilds/directory';
import { compileRules } from '../rules/compile';
import { type Actor, type Addition, diffConfig, type GuildConfig, REPLAY, type Replay } from '../shared';
import { validate } from '../support/validate';
import { createReplayLease } from './lease';
import { findPlaces } from './places';
import { runReplay } from './run';

/** What is tried on top of what is stored. */
export interface Trial {
  additions?: Addition[];
  /** Any subset of the settings, unchecked. */
  settings?: unknown;
}

/** Tries rules on a server's own recent messages. It changes nothing, and keeps no text. */
export function createReplayService(context: Context, directory: Directory) {
  const { sql, discord, worker } = context;
  const { take, progress, cancel } = createReplayLease(context);

  /** With the filter on, since an admin tries it before turning it on. */
  async function withTrial(guildId: string, stored: GuildConfig, { additions = [], settings = {} }: Trial) {
    const patch = validate(settingsPatchSchema, settings);
    const added = additions.length ? await worker.run(guildId, 'normaliseAdditions', additions) : [];
    const config = {
      ...withAdditions(stored, added),
      settings: { ...stored.settings, ...patch, enabled: true },
    };
    checkConfig(config, diffConfig(stored, config));
    return config;
  }

  return {
    progress,
    cancel,

    /** Once cancelled, here or by `cancel`, it answers with what it has read. */
    async run(guildId: string, actor: Actor, trial: Trial, stop?: AbortSignal): Promise<Replay> {
      const cancelling = new AbortController();
      const deadline = AbortSignal.timeout(REPLAY.seconds * 1_000);
      const signal = AbortSignal.any([cancelling.signal, deadline, ...(stop ? [stop] : [])]);
      let messages = 0;
      const release = await take(
        guildId,
        () => messages,
        () => cancelling.abort(),
      );
      try {
        const stored = await readConfig(sql, guildId);
        const rules = await compileRules(await withTrial(guildId, stored, trial));
        const layout = await directory.layout(guildId, { fresh: true });
        const { isWhole, ...result } = await runReplay({
          guildId,
          layout,
          rules,
          stored,
          ...findPlaces(guildId, layout, rules, actor),
          reader: await discord.openHistory(guildId, rules.settings, signal),
          signal,
          onProgress(read) {
            messages = read;
          },
        });
        if (isWhole) return { ...result, stopped: null };
        if (result.messages >= REPLAY.messages) return { ...result, stopped: 'limit' };
        return { ...result, stopped: deadline.aborted ? 'time' : 'cancelled' };
      } finally {
        await release();
      }
    },
  };
}
