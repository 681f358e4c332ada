import { setTimeout as sleep } from 'node:timers/promises';
import { type Logger, sessionShortage } from '@bleep/core';
import { type APIGatewayBotInfo, Routes } from 'discord.js';
import type { DiscordApi } from './api';
import { isTransient } from './outcomes';

const POLL_MS = 60_000;

export const fetchGateway = async (api: DiscordApi) =>
  (await api.rest({ priority: 'action' }).get(Routes.gatewayBot())) as APIGatewayBotInfo;

/** Resolves when `needed` sessions may be opened. Waiting costs none, where a restart would cost more. */
export async function awaitSessions(
  api: DiscordApi,
  needed: number,
  { logger, signal, onWait }: { logger: Logger; signal: AbortSignal; onWait?(): void },
): Promise<void> {
  let { session_start_limit: limit } = await fetchGateway(api);
  const shortage = sessionShortage(limit, needed);
  if (!shortage) return;
  logger.warn(`${shortage} It waits, and connects by itself.`);
  onWait?.();
  while (sessionShortage(limit, needed)) {
    await sleep(Math.min(limit.reset_after + 1_000, POLL_MS), undefined, { signal });
    try {
      limit = (await fetchGateway(api)).session_start_limit;
    } catch (error) {
      // The wait can last a day, and one failure of Discord's must not end it.
      if (!isTransient(error)) throw error;
    }
  }
}
