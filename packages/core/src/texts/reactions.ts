import { LRUCache } from 'lru-cache';
import type { Decision } from '../rules/decide';
import type { TextPart } from '../rules/inspect';
import type { Tasks } from '../support/tasks';
import { NEXT_LETTER_MS } from './split-words';
import { stretchAround } from './stretch';

/** A standard emoji has no id, and is its own name. */
interface Emoji {
  id: string | null;
  name: string | null;
}

/** Whoever placed a reaction, at the message that it is on. */
export interface Reactor {
  userId: string;
  /** `blameless`: the word may not be their doing. */
  decide(parts: TextPart[], blameless: boolean): Promise<Decision | undefined>;
  /** Each emoji is its character, or `name:id`. */
  enforce(found: { decision: Decision; key: string; emoji: string[]; blameless: boolean }): Promise<unknown>;
}

interface Reaction {
  key: string;
  /** What it adds to a word that is spelled in reactions. */
  letter: string | undefined;
  /** Who put it there. Those who join it change nothing that anyone reads. */
  placedBy: string;
  userIds: Set<string>;
  /**
   * Its neighbour may not be the one that its placer meant: that one has gone, was on the message already, or was
   * pushed aside by someone else's.
   */
  isAtGap?: true;
  /** It has been found to offend. */
  isTaken?: true;
}

const keyOf = ({ id, name }: Emoji) => (id ? `${name}:${id}` : (name ?? ''));
/** A deleted custom emoji has lost its name. */
const isSame = ({ key }: Reaction, { id, name }: Emoji) => (id ? key.endsWith(`:${id}`) : key === name);
const partsOf = (texts: string[]) => texts.map((text): TextPart => ({ context: 'reaction', text }));

/** The engine knows which standard emoji look like letters. A flag is made of two, but shows neither. */
function letterOf({ id, name }: Emoji): string | undefined {
  if (id) return /^_?(?:letter_?)?([a-z])_?$/i.exec(name ?? '')?.[1];
  return !name || /^\p{RI}{2}$/u.test(name) ? undefined : name;
}

/** Judges custom emoji by their names, and letter emoji by what they spell. No event lists a message's reactions. */
export function createReactionWords(tasks: Tasks) {
  /** By message: the reactions that were placed while the bot watched, in order, and who placed the last. */
  const rows = new LRUCache<string, { row: Reaction[]; last: Reactor }>({ max: 5_000 });

  /** A member earns one strike for their reactions to one message, however often they put them back. */
  async function remove(
    messageId: string,
    by: Reactor,
    decision: Decision,
    reactions: Reaction[],
    blameless = false,
  ) {
    // Each letter of a word may have started a check of its own.
    if (reactions.every(({ isTaken }) => isTaken)) return;
    for (const one of reactions) one.isTaken = true;
    const key = `reaction:${messageId}:${decision.blamed ? by.userId : 'shared'}`;
    await by.enforce({ decision, key, emoji: reactions.map((one) => one.key), blameless });
  }

  async function checkName(messageId: string, by: Reactor, reaction: Reaction, name: string) {
    const decision = await by.decide(partsOf([name]), false);
    if (decision) await remove(messageId, by, decision, [reaction]);
  }

  async function checkSpelling(messageId: string, by: Reactor, reaction: Reaction) {
    async function spell(letters: Reaction[], blameless = false) {
      const parts = partsOf(letters.map(({ letter = '' }) => letter));
      const decision = parts.length ? await by.decide(parts, blameless) : undefined;
      const involved = letters.filter((_, index) => decision?.involved?.includes(index));
      return decision && involved.includes(reaction) ? { decision, involved } : undefined;
    }
    const standing = () =>
      stretchAround(rows.get(messageId)?.row ?? [], reaction, ({ letter }) => letter !== undefined);
    if (!(await spell(standing()))) return;
    await tasks.pause(NEXT_LETTER_MS);
    const found = await spell(standing());
    if (!found) return;
    const { decision, involved } = found;
    const isOneMembers = involved.every(({ placedBy, isAtGap }) => placedBy === by.userId && !isAtGap);
    if (isOneMembers) return remove(messageId, by, decision, involved);
    const shared = await spell(involved, true);
    if (shared) await remove(messageId, by, shared.decision, involved, true);
  }

  return {
    async added(messageId: string, emoji: Emoji, by: Reactor): Promise<void> {
      const { userId } = by;
      const row = rows.get(messageId)?.row ?? [];
      const previous = row.findLast(({ placedBy, letter }) => placedBy === userId && letter);
      const joined = row.find((one) => isSame(one, emoji));
      if (joined) {
        if (previous && joined.letter && joined.placedBy !== userId) previous.isAtGap = true;
        return void joined.userIds.add(userId);
      }
      const reaction: Reaction = {
        key: keyOf(emoji),
        letter: letterOf(emoji),
        placedBy: userId,
        userIds: new Set([userId]),
      };
      if (previous && row.at(-1)?.placedBy !== userId)
        for (const one of [previous, reaction]) one.isAtGap = true;
      rows.set(messageId, { row: [...row, reaction], last: by });
      if (reaction.letter) await checkSpelling(messageId, by, reaction);
      else if (emoji.id && emoji.name) await checkName(messageId, by, reaction, emoji.name);
    },

    /** One person's, or without `userId` everyone's. The letters on either side then stand together. */
    async removed(messageId: string, emoji: Emoji, userId?: string): Promise<void> {
      const { row = [], last } = rows.get(messageId) ?? {};
      const at = row.findIndex((one) => isSame(one, emoji));
      const userIds = row[at]?.userIds;
      if (userId) userIds?.delete(userId);
      if (!userIds || !last || (userId && userIds.size)) return;
      row.splice(at, 1);
      const before = row[at - 1];
      const next = row[at];
      for (const neighbour of [before, next]) if (neighbour) neighbour.isAtGap = true;
      if (userId && before && next) await checkSpelling(messageId, last, next);
    },

    cleared: (messageId: string) => void rows.delete(messageId),
  };
}
