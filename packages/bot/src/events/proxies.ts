import type { GatewayMessageCreateDispatchData as Message } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../context';
import type { Person } from '../discord/members';
import { createShortMemory } from '../support/short-memory';
import { isFromWebhook } from './authors';

const RECENT = { messages: 20, ms: 5_000 };
/** A copy lacks the tags that told the proxy to make it. */
const LONGEST_TAGS = 100;
/** PluralKit deletes an original about a second after it posts the copy. */
const PROOF = { waitMs: 2_500, pollMs: 50 };

interface Original extends Person {
  id: string;
}

/** A message of files alone is known by their names. */
const isCopyOf = (copy: Message, { content, attachments }: Message) =>
  copy.content
    ? content.includes(copy.content) && content.length - copy.content.length <= LONGEST_TAGS
    : attachments.some(({ filename }) => filename === copy.attachments[0]?.filename);

/**
 * Pairs what a proxy bot posts through a webhook with the member's message that it copied. A bridge can repeat a
 * member's "gg" too, so a pair counts only once `isProof` holds for the original.
 */
export function createProxies({ tasks }: Bot, isProof: (originalId: string) => boolean) {
  const recent = createShortMemory<{ message: Message; at: number }[]>(tasks, RECENT.ms);
  /** By copy, for its later edits too. These hold no text. */
  const originals = new LRUCache<string, Original>({ max: 5_000 });

  return {
    heard(message: Message): void {
      const { id, channel_id, author } = message;
      if (author.bot && !isFromWebhook(message)) return;
      const now = performance.now();
      const held = recent.get(channel_id) ?? [];
      while (held[0] && (held.length >= RECENT.messages || now - held[0].at > RECENT.ms)) held.shift();
      if (!message.webhook_id) {
        held.push({ message, at: now });
        return void recent.set(channel_id, held);
      }
      const [closest] = held
        .filter((one) => isCopyOf(message, one.message))
        .sort((a, b) => a.message.content.length - b.message.content.length);
      if (!closest || originals.has(id)) return;
      held.splice(held.indexOf(closest), 1);
      originals.set(id, {
        id: closest.message.id,
        user: closest.message.author,
        member: closest.message.member,
      });
    },

    async originalOf(copyId: string): Promise<Original | undefined> {
      const original = originals.get(copyId);
      for (let waited = 0; original && waited <= PROOF.waitMs; waited += PROOF.pollMs) {
        if (isProof(original.id)) return original;
        await tasks.pause(PROOF.pollMs);
      }
      return undefined;
    },
  };
}
