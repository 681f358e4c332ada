// Counts a replay's flagged messages by entry.
import type { PastMessage } from '../discord-port';
import { leavesEntryBlocked } from '../moderation/spellings';
import { type Hit, typedOf } from '../rules/inspect';
import {
  findList,
  type GuildConfig,
  LIMITS,
  REPLAY,
  type ReplayEntry,
  tidyWord,
  withoutWildcards,
} from '../shared';
import type { Sliced } from '../support/slices';

/** Of one entry. */
const SPELLINGS_COUNTED = 200;

type Counted = Omit<ReplayEntry, 'spellings' | 'is_new'> & { spellings: Map<string, number> };

function kindOf({ match }: Hit): ReplayEntry['kind'] {
  if (match.layer === 'pattern') return 'pattern';
  return match.category === 'custom' ? 'word' : 'built_in';
}

function spellingOf(hit: Hit): string | undefined {
  const typed = tidyWord(typedOf(hit));
  const isAllowable = typed.length <= LIMITS.spellingLength && typed === withoutWildcards(typed);
  return isAllowable && hit.match.layer !== 'pattern' && typed !== hit.match.word ? typed : undefined;
}

function isStored(stored: GuildConfig, { word, kind, list }: Counted): boolean {
  const content = list === null ? stored : findList(stored, list);
  return (
    kind === 'built_in' || Boolean(content?.[kind === 'word' ? 'custom_words' : 'patterns'].includes(word))
  );
}

export function createTally() {
  const entries = new Map<string, Counted>();

  function entryFor(hit: Hit): Counted {
    const { word, list = null, severity } = hit.match;
    const kind = kindOf(hit);
    const key = JSON.stringify([kind, list, word]);
    const entry = entries.get(key) ?? {
      word,
      kind,
      list,
      severity,
      count: 0,
      examples: [],
      spellings: new Map(),
    };
    entries.set(key, entry);
    return entry;
  }

  return {
    /** A message counts once for each entry and each spelling. */
    add({ id, url }: PastMessage, channelId: string, hits: Hit[]): void {
      const spelled = new Map<Counted, Set<string | undefined>>();
      for (const hit of hits) {
        const entry = entryFor(hit);
        spelled.set(entry, (spelled.get(entry) ?? new Set<string | undefined>()).add(spellingOf(hit)));
      }
      for (const [entry, spellings] of spelled) {
        entry.count++;
        if (entry.examples.length < REPLAY.examples)
          entry.examples.push({ channel_id: channelId, message_id: id, url });
        for (const typed of spellings) {
          if (typed && (entry.spellings.has(typed) || entry.spellings.size < SPELLINGS_COUNTED))
            entry.spellings.set(typed, (entry.spellings.get(typed) ?? 0) + 1);
        }
      }
    },

    /** The commonest first. */
    *finish(stored: GuildConfig): Sliced<ReplayEntry[]> {
      const finished: ReplayEntry[] = [];
      for (const entry of [...entries.values()].sort((a, b) => b.count - a.count).slice(0, REPLAY.entries)) {
        const spellings = [...entry.spellings]
          .sort((a, b) => b[1] - a[1])
          .slice(0, REPLAY.spellings)
          .filter(([typed]) => leavesEntryBlocked({ typed, word: entry.word }))
          .map(([typed, count]) => ({ typed, count }));
        finished.push({ ...entry, is_new: !isStored(stored, entry), spellings });
        yield;
      }
      return finished;
    },
  };
}
