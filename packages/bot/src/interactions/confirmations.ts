import { randomUUID } from 'node:crypto';
import { MANAGERS, Refusal } from '@bleep/core';
import { LRUCache } from 'lru-cache';
import { buttonRow, controlId } from '../discord/post';
import { card } from './replies';
import type { Call, Confirmations, Control, Offer } from './types';

const LIFETIME_MS = 10 * 60_000;
/** Imports hold their files. Past this the oldest offers lapse early. */
const MAX_BYTES = 64 * 1024 * 1024;

const choicesOf = (offer: Offer) => [offer, ...(offer.others ?? []), ...(offer.secondRow ?? [])];

/** Changes that wait for a click. Each can be taken once, by the person it was offered to, for ten minutes. */
export function createConfirmations(): Confirmations {
  const offers = new LRUCache<string, Offer & { owner: string; expiresAt: number }>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ bytes = 0 }) => bytes + 10_000,
    ttl: LIFETIME_MS,
    ttlAutopurge: true,
  });
  const ownerOf = ({ guild, user }: Call) => `${guild.id}/${user.id}`;

  return {
    offer(call, reply, offer) {
      const token = randomUUID();
      offers.set(token, {
        ...offer,
        owner: ownerOf(call),
        expiresAt: call.core.now().getTime() + LIFETIME_MS,
      });
      const buttons = choicesOf(offer).map(({ label, style }, index) => ({
        id: controlId('confirm', token, index),
        label,
        style,
      }));
      const below = buttons.splice(1 + (offer.others?.length ?? 0));
      const first = buttonRow(...buttons, {
        id: controlId('cancel', token),
        label: offer.decline ?? 'Cancel',
      });
      return { ...reply, components: below.length ? [first, buttonRow(...below)] : [first] };
    },

    take(call, token = '') {
      const offer = offers.get(token);
      if (!offer || offer.expiresAt < call.core.now().getTime()) {
        throw new Refusal('not_found', 'That has expired or was already answered. Run the command again.');
      }
      if (offer.owner !== ownerOf(call))
        throw new Refusal('invalid', 'Only whoever ran the command can answer.');
      offers.delete(token);
      return offer;
    },
  };
}

export const confirm: Control = {
  access: MANAGERS,
  replaces: true,
  async run(call, { args: [token, index] }) {
    const offer = call.confirmations.take(call, token);
    return (choicesOf(offer)[Number(index)] ?? offer).accept(call);
  },
};

export const cancel: Control = {
  access: MANAGERS,
  replaces: true,
  async run(call, { args }) {
    call.confirmations.take(call, args[0]);
    return card('Left as it is', []);
  },
};
