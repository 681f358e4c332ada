import type { Client } from 'discord.js';
import type { DiscordApi } from './api';

const DOUBT_EVERY_MS = 60_000;

/**
 * Keeps `client.user.mfaEnabled`, which says whether the bot's owner has two-factor authentication. No event tells
 * that they have turned it on, so once a minute a call is let through to find out. Gives the function that stops it.
 */
export function watchTwoFactor(client: Client, api: DiscordApi): () => void {
  const note = (hasIt: false | null) =>
    void (client.user && Object.assign(client.user, { mfaEnabled: hasIt }));
  const timer = setInterval(note, DOUBT_EVERY_MS, null).unref();
  const unsubscribe = api.onTwoFactorRefusal(() => note(false));
  return () => {
    clearInterval(timer);
    unsubscribe();
  };
}
