import type { GatewayMessageCreateDispatchData as Message } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../context';
import { isFromWebhook } from './authors';

/** Of all guilds together. A copy follows its original within a second. */
const RECENT = { messages: 2_000, ms: 5_000 };
/** A copy lacks the tags that told the proxy to make it. */
const LONGEST_TAGS = 100;
/** PluralKit deletes an original about a second after it posts the copy. */
const PROOF = { waitMs: 2_500, pollMs: 50 };

interface Original {
  id: string;
  userId: string;
}

/** Every message passes through here, and holding whole ones would nearly double its cost (`npm run bench:load`). */
interface Recent extends Original {
  channelId: string;
  text: string;
  filename: string | undefined;
  at: number;
}

/** A message of files alone is known by the first one's name. */
const isCopyOf = ({ content, attachments: [file] }: Message, { text, filename }: Recent) =>
  content
    ? text.includes(content) && text.length - content.length <= LONGEST_TAGS
    : file && file.filename === filename;

/**
 * Pairs what a proxy bot posts through a webhook with the member's message that it copied. A bridge can repeat a
 * member's "gg" too, so a pair counts only once `isProof` holds for the original.
 */
export function createProxies({ tasks }: Bot, isProof: (originalId: string) => boolean) {
  /** Oldest first. */
  const recent: Recent[] = [];
  /** By copy, for its later edits too. These hold no text. */
  const originals = new LRUCache<string, Original>({ max: 5_000 });

  tasks.every(1_000, () => {
    const since = Date.now() - RECENT.ms;
    recent.splice(0, recent.findLastIndex(({ at }) => at < since) + 1);
  });

  function pair(copy: Message): void {
    const [closest] = recent
      .filter((one) => one.channelId === copy.channel_id && isCopyOf(copy, one))
      .sort((a, b) => a.text.length - b.text.length);
    if (!closest || originals.has(copy.id)) return;
    recent.splice(recent.indexOf(closest), 1);
    originals.set(copy.id, { id: closest.id, userId: closest.userId });
  }

  return {
    heard(message: Message): void {
      const { id, channel_id: channelId, author, content: text, attachments } = message;
      if (isFromWebhook(message)) pair(message);
      else if (!author.bot) {
        recent.push({
          id,
          userId: author.id,
          channelId,
          text,
          filename: attachments[0]?.filename,
          at: Date.now(),
        });
        if (recent.length > RECENT.messages) recent.splice(0, RECENT.messages / 2);
      }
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

export type Proxies = ReturnType<typeof createProxies>;
