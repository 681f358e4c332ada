import { type Fragment, isFragment, SPLIT, withFragment } from '@bleep/core';
import type { APIMessage } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../context';
import { type Collected, judge } from '../enforcement/judge';
import { stretchAround } from '../support/stretch';

/** A word that is spelled a letter at a time gets this long for its next one: "a", "s", "s" may go on "e", "t". */
export const NEXT_LETTER_MS = 1_500;

/** `next` is the fragment that followed it, which a later long message does not take away. */
type Linked = Fragment & { next?: Linked };

/** Finds a word that is split over one author's consecutive messages. */
export function createSplitWords(bot: Bot, isDeleted: (messageId: string) => boolean) {
  const runs = new LRUCache<string, Linked[]>({ max: 10_000, ttl: SPLIT.seconds * 1_000 });
  // `ttlAutopurge` would cost a timer for each message.
  bot.tasks.every(1_000, () => runs.purgeStale());
  const taken = new LRUCache<string, true>({ max: 5_000 });
  const isFree = ({ id }: Fragment) => !taken.has(id);

  /** Reads the run as it was written, so that a removal forms no word. One that offended already ends it. */
  async function findWord(source: Collected, run: Fragment[], around: Fragment) {
    const fragments = stretchAround(run, around, isFree);
    if (fragments.length < 2) return undefined;
    const parts = fragments.map(({ text }) => ({ context: 'split', text }) as const);
    const collected: Collected = { ...source, kind: 'split', parts };
    const { offence } = await judge(bot, collected);
    return (
      offence && {
        collected,
        offence,
        involved: fragments.filter((_, index) => offence.ruling.involved?.includes(index)),
      }
    );
  }

  /** The offence that a run ends with, as one message and its other parts. */
  async function examine(message: APIMessage, source: Collected, run: Linked[], fragment: Linked) {
    if (!(await findWord(source, run, fragment))) return undefined;
    await bot.tasks.pause(NEXT_LETTER_MS);
    const longer = [...run];
    for (let next = run.at(-1)?.next; next; next = next.next) longer.push(next);
    const found = await findWord(source, longer, fragment);
    // A later part's own check may have got here first, or the author may have taken a part back.
    if (!found?.involved.every((part) => isFree(part) && !isDeleted(part.id))) return undefined;
    const { collected, offence, involved } = found;
    const partIds = involved.map(({ id }) => id);
    for (const id of partIds) taken.set(id, true);
    const content = involved.map(({ text }) => text).join('\n');
    return { collected, offence, message: { ...message, id: partIds.pop() ?? message.id, content }, partIds };
  }

  /**
   * Takes each message before it is judged, since judgements may end out of order. Most are too long to be a part,
   * and cost one look-up. For a part, it returns what to call with its own verdict.
   */
  return function add(message: APIMessage, source: Collected) {
    const { id, channel_id, author, content: text, timestamp, edited_timestamp } = message;
    // One webhook speaks for many people.
    const key = channel_id + author.id + (message.webhook_id ? author.username : '');
    if (!isFragment(text)) return edited_timestamp ? undefined : void runs.delete(key);
    const fragment: Linked = { id, text, at: Date.parse(timestamp) };
    if (edited_timestamp && Date.now() - fragment.at > SPLIT.seconds * 1_000) return undefined;
    const run = withFragment(runs.get(key) ?? [], fragment);
    runs.set(key, run);
    const before = run[run.indexOf(fragment) - 1];
    if (before) before.next = fragment;
    return (offends: boolean) => {
      if (offends) taken.set(id, true);
      else if (run.length > 1) return examine(message, source, run, fragment);
      return undefined;
    };
  };
}
