// npm run bench:load. This process is the sandbox; each client runs in another.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createDiscordApi, createDiscordPort } from '@bleep/bot';
import { createCore, createLogger, type Database, openDatabase } from '@bleep/core';
import { hasPostgres, startPostgres } from '../../tests/support/services';
import { saveResults } from '../results';
import { customWords, OFFENSIVE_ONE_IN, writeChat } from './chat';
import { type LoadClient, startClient } from './client';
import { startDiscord } from './discord';
import { describe, summarise } from './figures';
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
  const actor = { id: discord.sandbox.idOf({ person: 'outsider' }), name: 'outsider', via: 'web' } as const;
  await Promise.all(
    discord.guilds.map(({ id }, n) => core.config.addWords(id, 'blocked', customWords(n), actor)),
  );
  await core.close();
}

try {
  const chat = writeChat(RUN * 18, GUILDS);
  const runs = (from: number, to: number) => chat.slice(from * RUN, to * RUN);
  const cleanChat = chat.splice(13 * RUN).filter(({ offensive }) => !offensive);

  // The first run warms each client up, and the next nine are timed.
  const bare = await withClient('bare', async (client) => {
    await discord.flood(client, runs(0, 1));
    return discord.flood(client, runs(1, 10));
  });
  // Installed only now, or it would catch up with the bare client's chat.
  await withDatabase(addCustomWords);
  const bleep = await withClient('bleep', async (client) => {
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
    return { flood, afterOne, afterTen, steady, clean: await discord.flood(client, cleanChat) };
  });
  const uncached = await withClient('uncached', (client) => discord.flood(client, runs(12, 13)));

  const [stored] = await withDatabase(({ sql }) => sql`select count(*)::int as strikes from strikes`);
  if (stored?.strikes !== chat.length / OFFENSIVE_ONE_IN) {
    throw new Error(
      `${chat.length / OFFENSIVE_ONE_IN} offensive messages earned ${stored?.strikes} strikes.`,
    );
  }

  const figures = { guilds: GUILDS, runMessages: RUN, ...summarise({ bare, uncached, ...bleep }) };
  const table = describe(figures);
  console.log(`\n${table}`);
  if (flags.quick || flags.embedded) console.log('\nOnly a full run on PostgreSQL is saved.');
  else saveResults('load', figures, { load: table });
} finally {
  await discord.sandbox.close();
  await postgres?.close();
  await rm(directory, { recursive: true, force: true });
}
