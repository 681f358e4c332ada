import { type Entries, type Impact, LIMITS, type Settings } from '../../shared';
import type { Worker } from '../../worker/pool';

/** What the blocked words and patterns would do under the allowed words, in those languages. `most` limits the previews. */
export async function measureImpact(
  worker: Worker,
  guildId: string,
  { languages, ...entries }: Entries & Pick<Settings, 'languages'>,
  most: number = LIMITS.previews,
): Promise<Impact> {
  if (!entries.custom_words.length && !entries.patterns.length)
    return { ordinary_share: 0, previews: [], repair: null };
  return worker.run(guildId, 'findImpact', entries, most, languages);
}
