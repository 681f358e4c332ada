import { createHmac, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { createServer, get, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Database } from '@bleep/core';
import type { Config } from '../config/config';
import { TASKS, type TaskName } from './tasks';

/*
 * Only one process can open the embedded database, yet a nightly backup should not stop the bot. So the running
 * process does such reading for the commands, on a loopback port, for whoever can read its data folder.
 */

/** A reader that stalls would hold the database's one connection. */
const STALL_MS = 60_000;
const PROOF_HEADER = 'bleep-proof';

const noticeFile = (config: Config) => join(config.dataDirectory, 'running.json');

/** Each side proves that it knows the secret, because after a crash the port may be another program's. */
const proof = (secret: string, claim: string) => createHmac('sha256', secret).update(claim).digest('hex');

/** Returns the function that stops serving. */
export async function serveTasks(config: Config, database: Database): Promise<() => Promise<void>> {
  const secret = randomBytes(32).toString('hex');
  const tasks = new Map(Object.entries(TASKS).map(([name, task]) => [proof(secret, name), task]));

  const server = createServer((request, response) => {
    const task = tasks.get(String(request.headers[PROOF_HEADER]));
    if (!task) return void response.writeHead(404).end();
    response.setTimeout(STALL_MS, () => response.destroy());
    response.setHeader(PROOF_HEADER, proof(secret, 'answer')).flushHeaders();
    task(database, response, config, request.url?.slice(1) ?? '').catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await writeFile(noticeFile(config), JSON.stringify({ port, secret }), { mode: 0o600 });

  return async () => {
    await rm(noticeFile(config), { force: true });
    server.close().closeAllConnections();
  };
}

/** The running process's result, or undefined if none is running on the embedded database. */
export async function askRunningProcess(
  config: Config,
  task: TaskName,
  argument = '',
): Promise<IncomingMessage | undefined> {
  if (config.database.url) return undefined;
  try {
    const { port, secret }: { port: number; secret: string } = JSON.parse(
      await readFile(noticeFile(config), 'utf8'),
    );
    const headers = { [PROOF_HEADER]: proof(secret, task) };
    const request = get({
      host: '127.0.0.1',
      port,
      path: `/${argument}`,
      headers,
      agent: false,
      timeout: STALL_MS,
    });
    request.on('timeout', () => request.destroy());
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    // From here on a failure reaches the caller through the response.
    request.on('error', () => {});
    if (response.headers[PROOF_HEADER] === proof(secret, 'answer')) return response;
    response.destroy();
  } catch {
    // No notice, or one left by a process that was killed.
  }
  return undefined;
}
