import { LRUCache } from 'lru-cache';
import type { Decision } from '../rules/decide';
import type { TextPart } from '../rules/inspect';
import { SPLIT } from '../shared';
import type { Tasks } from '../support/tasks';
import { type Fragment, isFragment, withFragment } from './fragments';
import { stretchAround } from './stretch';

/** A word that is spelled a letter at a time gets this long for its next one: "a", "s", "s" may go on "e", "t". */
export const NEXT_LETTER_MS = 1_500;

/** `next` is the fragment that followed it, which a later long message does not take away. */
type Linked = Fragment & { next?: Linked };

/** Decides on the parts, as their author's in their channel. */
type Decide = (parts: TextPart[]) => Promise<Decision | undefined>;

interface Message {
  id: string;
  content: string;
  timestamp: string;
  edited_timestamp: string | null;
}

/** Finds a word that is split over one author's consecutive messages. */
export function createSplitWords(tasks: Tasks, isDeleted: (messageId: string) => boolean) {
  const runs = new LRUCache<string, Linked[]>({ max: 10_000, ttl: SPLIT.seconds * 1_000 });
  // `ttlAutopurge` would cost a timer for each message.
  tasks.every(1_000, () => runs.purgeStale());
  const taken = new LRUCache<string, true>({ max: 5_000 });
  const isFree = ({ id }: Fragment) => !taken.has(id);

  /** Reads the run as it was written, so that a removal forms no word. One that offended already ends it. */
  async function findWord(run: Fragment[], around: Fragment, decide: Decide) {
    const fragments = stretchAround(run, around, isFree);
    if (fragments.length < 2) return undefined;
    const decision = await decide(fragments.map(({ text }) => ({ context: 'split', text })));
    return (
      decision && { decision, fragments: fragments.filter((_, index) => decision.involved?.includes(index)) }
    );
  }

  /** The word that a run ends with, and the messages that make it up. */
  async function examine(run: Linked[], fragment: Linked, decide: Decide) {
    if (!(await findWord(run, fragment, decide))) return undefined;
    await tasks.pause(NEXT_LETTER_MS);
    const longer = [...run];
    for (let next = run.at(-1)?.next; next; next = next.next) longer.push(next);
    const found = await findWord(longer, fragment, decide);
    // A later part's own check may have got here first, or the author may have taken a part back.
    if (!found?.fragments.every((part) => isFree(part) && !isDeleted(part.id))) return undefined;
    for (const { id } of found.fragments) taken.set(id, true);
    return found;
  }

  /**
   * Takes each message before it is judged, since judgements may end out of order. `speaker` names its author in
   * its channel. Most are too long to be a part, and cost one look-up. For a part, it returns what to call once the
   * message has been judged by itself.
   */
  return function add(speaker: string, { id, content: text, timestamp, edited_timestamp }: Message) {
    if (!isFragment(text)) return edited_timestamp ? undefined : void runs.delete(speaker);
    const fragment: Linked = { id, text, at: Date.parse(timestamp) };
    if (edited_timestamp && Date.now() - fragment.at > SPLIT.seconds * 1_000) return undefined;
    const run = withFragment(runs.get(speaker) ?? [], fragment);
    runs.set(speaker, run);
    const before = run[run.indexOf(fragment) - 1];
    if (before) before.next = fragment;
    return (offends: boolean, decide: Decide) => {
      if (offends) taken.set(id, true);
      else if (run.length > 1) return examine(run, fragment, decide);
      return undefined;
    };
  };
}
