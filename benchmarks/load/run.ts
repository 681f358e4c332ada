// npm run bench:load. This process is the sandbox; each client runs in another.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createDiscordApi, createDiscordPort } from '@bleep/bot';
import { createCore, createLogger, type Database, openDatabase } from '@bleep/core';
import { ADMIN } from '@bleep/core/testing';
import { hasPostgres, startPostgres } from '../../tests/support/services';
import { saveResults } from '../results';
import { customWords, type Line, OFFENSIVE_ONE_IN, writeChat } from './chat';
import { type LoadClient, startClient } from './client';
import { type Run, startDiscord } from './discord';
import { describe, summarise, totalOf } from './figures';
import type { Kind } from './protocol';

const GUILDS = 1000;
const STEADY_RATE = 1000;

const { values: flags } = parseArgs({
  options: { quick: { type: 'boolean' }, embedded: { type: 'boolean' } },
});
/** The messages of one run. */
const RUN = flags.quick ? 2000 : 10_000;
if (!flags.embedded && !hasPostgres) {
  console.error('The load benchmark needs PostgreSQL: install it, or pass --embedded.');
  process.exit(1);
}

const directory = await mkdtemp(join(tmpdir(), 'bleep-load-'));
const postgres = flags.embedded ? undefined : await startPostgres({ fsync: 'on' });
const discord = await startDiscord(GUILDS);
const access = { token: discord.sandbox.botToken, discordUrl: discord.sandbox.url };

async function withDatabase<T>(use: (database: Database) => Promise<T>): Promise<T> {
  const database = await openDatabase({ url: postgres?.url, directory });
  return use(database).finally(() => database.close());
}

async function withClient<T>(kind: Kind, use: (client: LoadClient) => Promise<T>): Promise<T> {
  console.log(`Measuring the ${kind} client…`);
  const client = await startClient({ kind, ...access, databaseUrl: postgres?.url, directory });
  try {
    return await use(client);
  } finally {
    await client.stop();
    // Its session would go on collecting events for a resume, at the next client's expense.
    discord.sandbox.dropGateway({ resumable: false });
  }
}

async function addCustomWords(database: Database): Promise<void> {
  const options = {
    database,
    discord: createDiscordPort(createDiscordApi(access)),
    logger: createLogger('warn'),
  };
  const core = await createCore({
    ...options,
    secretKey: 'a key for the load benchmark, and for nothing else',
  });
  await Promise.all(
    discord.guilds.map(({ id }, n) => core.config.addWords(id, 'blocked', customWords(n), ADMIN)),
  );
  await core.close();
}

/** The same lines for both, in short turns, so that a machine whose speed drifts slows both alike. */
async function besideBare(client: LoadClient, lines: Line[]) {
  const other = await startDiscord(GUILDS);
  const { botToken: token, url: discordUrl } = other.sandbox;
  const bareClient = await startClient({
    kind: 'bare',
    token,
    discordUrl,
    databaseUrl: undefined,
    directory,
  });
  const turns: Record<'bare' | 'clean', Run[]> = { bare: [], clean: [] };
  try {
    for (let from = 0; from < lines.length; from += RUN) {
      turns.bare.push(await other.flood(bareClient, lines.slice(from, from + RUN)));
      turns.clean.push(await discord.flood(client, lines.slice(from, from + RUN)));
    }
  } finally {
    await bareClient.stop();
    await other.sandbox.close();
  }
  // The first turn warms the bare client up.
  return { bare: totalOf(turns.bare.slice(1)), clean: totalOf(turns.clean.slice(1)) };
}

try {
  const chat = writeChat(RUN * 33, GUILDS);
  const runs = (from: number, to: number) => chat.slice(from * RUN, to * RUN);
  const cleanChat = chat.splice(13 * RUN).filter(({ offensive }) => !offensive);

  await withDatabase(addCustomWords);
  const bleep = await withClient('bleep', async (client) => {
    // The first run warms it up, and the next nine are timed.
    await discord.flood(client, runs(0, 1));
    await discord.settle(client);
    const afterOne = await client.ask('collect');
    await client.ask('age');
    const flood = await discord.flood(client, runs(1, 10));
    await discord.settle(client);
    const afterTen = await client.ask('collect');
    await client.ask('time');
    const steady = await discord.steady(client, runs(10, 12), STEADY_RATE);
    await client.ask('time');
    await discord.settle(client);
    return { flood, afterOne, afterTen, steady, ...(await besideBare(client, cleanChat)) };
  });
  const uncached = await withClient('uncached', (client) => discord.flood(client, runs(12, 13)));

  const [stored] = await withDatabase(({ sql }) => sql`select count(*)::int as strikes from strikes`);
  if (stored?.strikes !== chat.length / OFFENSIVE_ONE_IN) {
    throw new Error(
      `${chat.length / OFFENSIVE_ONE_IN} offensive messages earned ${stored?.strikes} strikes.`,
    );
  }

  const figures = { guilds: GUILDS, runMessages: RUN, ...summarise({ uncached, ...bleep }) };
  const table = describe(figures);
  console.log(`\n${table}`);
  if (flags.quick || flags.embedded) console.log('\nOnly a full run on PostgreSQL is saved.');
  else saveResults('load', figures, { load: table });
} finally {
  await discord.sandbox.close();
  await postgres?.close();
  await rm(directory, { recursive: true, force: true });
}
