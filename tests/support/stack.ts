import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createDiscordApi, createDiscordPort, startBot } from '@bleep/bot';
import { createCore, createLogger } from '@bleep/core';
import { openTestDatabase } from '@bleep/core/testing';
import { startSandbox } from '@bleep/sandbox';
import { contractViolations, openApiFile } from '@bleep/sandbox/contract';

export const SECRET_KEY = 'a key for tests, long enough to pass for a real one';
export const PUBLIC_URL = 'http://127.0.0.1:3000';

/**
 * Sandbox, core and bot in this process, talking over the wire. `sandbox` and `bot` add to their options;
 * rate limits are off unless the sandbox's are asked for.
 */
export async function startStack(options = {}) {
  const sandbox = await startSandbox({ rateLimits: false, ...options.sandbox });
  const database = options.database ?? (await openTestDatabase());
  const spoolFolder = await mkdtemp(join(tmpdir(), 'bleep-spool-'));
  const logLines = [];
  /** Core's clock runs this far ahead of Discord's. */
  const clock = { aheadMs: 0 };
  const api = createDiscordApi({
    token: sandbox.botToken,
    discordUrl: sandbox.url,
    requestsPerSecond: options.sandbox?.rateLimits ? undefined : 10_000,
  });
  const core = await createCore({
    database,
    discord: createDiscordPort(api),
    secretKey: SECRET_KEY,
    spoolFolder,
    logger: createLogger('trace', { write: (line) => logLines.push(line) }),
    now: () => new Date(Date.now() + clock.aheadMs),
  });
  api.onWait(core.status.noteWait);
  const botOptions = {
    core,
    api,
    cdnUrl: sandbox.cdnUrl,
    publicUrl: PUBLIC_URL,
    ...options.bot,
  };

  const stack = {
    sandbox,
    core,
    database,
    clock,
    logLines,
    botOptions,
    bot: await startBot(botOptions),

    /** `whileStopped` runs with no bot connected. */
    async restartBot(whileStopped = () => {}, overrides = {}) {
      await stack.bot.stop();
      await whileStopped();
      stack.bot = await startBot({ ...botOptions, ...overrides });
    },

    /** Every row of every table, and every log line, as one text. */
    async everythingKept() {
      const { sql } = database;
      const tables = await sql`select tablename from pg_tables where schemaname = current_schema()`;
      const kept = [...logLines];
      for (const { tablename } of tables) {
        const rows = await sql`select t::text as row from ${sql(tablename)} t`;
        kept.push(...rows.map(({ row }) => `${tablename} ${row}`));
      }
      return kept.join('\n');
    },

    loggedErrors: () => logLines.filter((line) => ['error', 'fatal'].includes(JSON.parse(line).level)),

    /** Exchanges that break Discord's OpenAPI description. None when `DISCORD_OPENAPI` is not set. */
    contractViolations: () => (openApiFile ? contractViolations(sandbox.requests()) : []),

    async close() {
      await stack.bot.stop();
      await core.close();
      await rm(spoolFolder, { recursive: true });
      await sandbox.close();
      if (!options.database) await database.close();
    },
  };
  return stack;
}
