import { type Fragment, SPLIT, withFragment } from '@bleep/core';
import type { APIMessage } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../context';
import { type Collected, judge } from '../enforcement/judge';
import { createShortMemory } from '../support/short-memory';

/** A word that is spelled a letter at a time gets this long for its next one: "a", "s", "s" may go on "e", "t". */
export const NEXT_LETTER_MS = 1_500;

/** `next` is the fragment that followed it, which a later long message does not take away. */
type Linked = Fragment & { next?: Linked };

/** Finds a word that is split over one author's consecutive messages. */
export function createSplitWords(bot: Bot, isDeleted: (messageId: string) => boolean) {
  const runs = createShortMemory<Linked[]>(bot.tasks, SPLIT.seconds * 1_000);
  const taken = new LRUCache<string, true>({ max: 5_000 });
  const isFree = ({ id }: Fragment) => !taken.has(id) && !isDeleted(id);

  async function findWord(source: Collected, run: Fragment[]) {
    const fragments = run.filter(isFree);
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

  /** Takes a message that is clean by itself. Gives the offence that it completes, as one message and its other parts. */
  return async function add(message: APIMessage, source: Collected) {
    const { id, channel_id, author, content: text, timestamp, edited_timestamp } = message;
    const at = Date.parse(timestamp);
    if (edited_timestamp && Date.now() - at > SPLIT.seconds * 1_000) return undefined;
    // One webhook speaks for many people.
    const key = `${channel_id}/${author.id}/${message.webhook_id ? author.username : ''}`;
    const fragment: Linked = { id, text, at };
    const run = withFragment(runs.get(key) ?? [], fragment);
    const before = run[run.indexOf(fragment) - 1];
    if (before) before.next = fragment;
    if (run.length) runs.set(key, run);
    else runs.delete(key);
    if (run.length < 2 || !(await findWord(source, run))) return undefined;

    await bot.tasks.pause(NEXT_LETTER_MS);
    const longer = [...run];
    for (let next = run.at(-1)?.next; next; next = next.next) longer.push(next);
    const found = await findWord(source, longer);
    // A later part's own check may have got here first.
    if (!found?.involved.every(isFree)) return undefined;
    const { collected, offence, involved } = found;
    const partIds = involved.map((one) => one.id);
    for (const partId of partIds) taken.set(partId, true);
    const whole = {
      ...message,
      id: partIds.pop() ?? id,
      content: involved.map((one) => one.text).join('\n'),
    };
    return { collected, offence, message: whole, partIds };
  };
}
