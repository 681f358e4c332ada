import type { Core, Health, Usage } from '@bleep/core';
import { within } from '@bleep/core/shared';
import type { Status } from '../components/site/status';

const FRESH_MS = 10_000;
const WAIT_MS = 3_000;

export interface Installation {
  status: Status;
  /** Null while the database is away, as is `uptime`. */
  usage: Usage | null;
  uptime: number | null;
}

function statusOf({ ok, database, bot }: Health): Status {
  if (ok) return 'operational';
  if (database === 'down') return 'database_down';
  return bot === 'down' ? 'bot_down' : 'degraded';
}

function orNull<T>(reading: Promise<T>): Promise<T | null> {
  return within(
    WAIT_MS,
    reading.catch(() => null),
    null,
  );
}

async function read({ status }: Core): Promise<Installation> {
  const [health, usage, uptime] = await Promise.all([
    status.health(),
    orNull(status.usage()),
    orNull(status.uptime()),
  ]);
  return { status: statusOf(health), usage, uptime };
}

const readings = new WeakMap<Core, { at: number; value: Promise<Installation> }>();

/** This installation's health and counters. Never rejects, and a crowd of visitors shares one reading. */
export function readInstallation(core: Core): Promise<Installation> {
  const now = core.now().getTime();
  const last = readings.get(core);
  if (last && Math.abs(now - last.at) < FRESH_MS) return last.value;
  const value = read(core);
  readings.set(core, { at: now, value });
  return value;
}
