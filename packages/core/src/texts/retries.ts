import type { Severity } from '@profanity/filter-engine';
import { LRUCache } from 'lru-cache';
import type { Decision } from '../rules/decide';
import { type Hit, isCertain, worstOf } from '../rules/inspect';
import { REVIEW } from '../shared';
import { findStandIn, type LostText, lostText } from './stand-in';

const KEPT_MS = REVIEW.retryMinutes * 60_000;

/** A message that repeats a removed one, with something else in the place of its word. */
export interface Retry {
  /** Of the removed message. */
  channelId: string;
  word: string;
  severity: Severity;
  /** Where the stand-in is. */
  span: [start: number, end: number];
}

type Lost = Omit<Retry, 'span'> & { text: LostText };

/** A guess is left out: the member who mends a typo has posted nearly the same text too. */
function isWorthRetrying(hit: Hit): boolean {
  const { context, match } = hit;
  const isTyped = context === 'message' || context === 'edit' || context === 'automod';
  return isTyped && isCertain(hit) && (match.category === 'slur' || match.category === 'custom');
}

/** Holds each member's last removed message for two minutes, in memory alone. `member` names them in their guild. */
export function createRetries() {
  const lost = new LRUCache<string, Lost>({ max: 5_000, ttl: KEPT_MS, ttlAutopurge: true });

  return {
    onRemoved(member: string, channelId: string, { hits, blamed, remedy }: Decision): void {
      const hit = worstOf(hits.filter(isWorthRetrying));
      if (!hit || !blamed || remedy === 'keep') return;
      const { word, severity, start, end } = hit.match;
      const others = hits.filter((other) => other !== hit && other.text === hit.text);
      const slack = others.reduce((sum, { match }) => sum + match.end - match.start, 0);
      lost.set(member, { channelId, word, severity, text: lostText(hit.text, start, end, slack) });
    },

    /** Most members have lost nothing, and cost one look-up. */
    find(member: string, content: string): Retry | undefined {
      const last = lost.get(member);
      const span = last && findStandIn(last.text, content);
      return span && { channelId: last.channelId, word: last.word, severity: last.severity, span };
    },
  };
}
