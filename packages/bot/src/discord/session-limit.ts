import { setTimeout as sleep } from 'node:timers/promises';
import { type Logger, sessionShortage } from '@bleep/core';
import { type APIGatewayBotInfo, Routes } from 'discord.js';
import type { DiscordApi } from './api';

const POLL_MS = 60_000;

export const fetchGateway = async (api: DiscordApi) =>
  (await api.rest({ priority: 'action' }).get(Routes.gatewayBot())) as APIGatewayBotInfo;

/** Resolves when `needed` sessions may be opened. Waiting costs none, where a restart would cost more. */
export async function awaitSessions(
  api: DiscordApi,
  needed: number,
  { logger, signal, onWait }: { logger: Logger; signal: AbortSignal; onWait?(): void },
): Promise<void> {
  for (let isTold = false; ; isTold = true) {
    const gateway = await fetchGateway(api);
    const shortage = sessionShortage(gateway.session_start_limit, needed);
    if (!shortage) return;
    if (!isTold) logger.warn(`${shortage} It waits, and connects by itself.`);
    onWait?.();
    await sleep(Math.min(gateway.session_start_limit.reset_after + 1_000, POLL_MS), undefined, { signal });
  }
}
