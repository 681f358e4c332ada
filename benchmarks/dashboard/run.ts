import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { formatCount, openDatabase } from '@bleep/core';
import { startSandbox } from '@bleep/sandbox';
import { freePort, startPostgres } from '../../tests/support/services';
import { createWebClient } from '../../tests/support/web-client';
import { measureExport, measurePage } from './measure';
import { pagesOf } from './pages';
import { report } from './report';
import { seed } from './seed';
import type { Memory, ServerSettings } from './server';

const FULL_SIZE = 1_000_000;
const rows = Number(parseArgs({ options: { rows: { type: 'string' } } }).values.rows ?? FULL_SIZE);
if (!Number.isInteger(rows) || rows < 50_000) throw new Error('--rows takes a whole number from 50000.');

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

// Every other setting is PostgreSQL's default. These only shorten the seeding.
const postgres = await startPostgres({ max_wal_size: '4GB', wal_level: 'minimal', max_wal_senders: '0' });
const database = await openDatabase({ url: postgres.url, directory: '' });
// A member's page asks Discord for their timeout, and no person loads it 40 times in a row.
const sandbox = await startSandbox({ rateLimits: false });
const server = fork(here('server.ts'), {
  execArgv: [...process.execArgv, '--expose-gc'],
  env: { ...process.env, NODE_ENV: 'production' },
});
const exited = once(server, 'exit');

async function ask<Answer>(message: object): Promise<Answer> {
  server.send(message);
  const died = exited.then(() => Promise.reject(new Error('The web server exited.')));
  const [answer] = await Promise.race([once(server, 'message'), died]);
  return answer;
}

try {
  const { sql } = database;
  const guildId = sandbox.idOf({});
  console.error(`Seeding ${formatCount(rows)} violations`);
  await sql`insert into guilds (id) values (${guildId})`;
  await seed(sql, guildId, rows);

  const port = await freePort();
  const publicUrl = `http://127.0.0.1:${port}`;
  const { url, cdnUrl, clientId, clientSecret, botToken } = sandbox;
  await ask({
    databaseUrl: postgres.url,
    botToken,
    web: {
      host: '127.0.0.1',
      port,
      publicUrl,
      secretKey: randomBytes(32).toString('hex'),
      discord: { url, cdnUrl, clientId, clientSecret },
      links: {},
      buildDirectory: here('../../packages/web/build'),
    },
  } satisfies ServerSettings);
  const client = createWebClient(publicUrl);
  await client.signIn('owner');
  await client.request('/servers', { method: 'POST', body: new URLSearchParams({ guild: guildId }) });

  const pages = [];
  for (const page of pagesOf(sql, guildId, rows)) {
    console.error(page.name);
    pages.push(await measurePage(client, page));
  }
  console.error('Export');
  const download = await measureExport(client, guildId, rows, () => ask<Memory>({}));
  const [version] = await sql<{ server_version: string }[]>`show server_version`;
  report(
    { rows, postgres: version?.server_version.split(' ')[0] ?? '', pages, export: download },
    rows === FULL_SIZE,
  );
} finally {
  if (server.connected) server.disconnect();
  await Promise.all([exited, sandbox.close(), database.close()]);
  await postgres.close();
}
