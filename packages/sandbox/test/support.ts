import { once } from 'node:events';
import { Client, GatewayIntentBits as Intent } from 'discord.js';
import { expect, onTestFinished } from 'vitest';
import { type SandboxOptions, startSandbox } from '../src';
import { contractViolations, openApiFile } from '../src/contract';

export const FILTER_INTENTS = [Intent.Guilds, Intent.GuildMessages, Intent.MessageContent];

/** A sandbox for one test. When the test ends, its answers are checked against Discord's description. */
export async function openSandbox(options: SandboxOptions = {}) {
  const sandbox = await startSandbox({ rateLimits: false, interactionDeadlineMs: 30_000, ...options });
  const clients: Client[] = [];
  onTestFinished(async () => {
    await Promise.all(clients.map((client) => client.destroy()));
    await sandbox.close();
    // Many tests send a wrong request on purpose, so only those that were accepted must be right.
    const exchanges = sandbox.requests().filter(({ status }) => status < 400);
    if (openApiFile) expect(contractViolations(exchanges)).toEqual([]);
  });

  async function connect(clientOptions: object = {}) {
    const client = new Client({
      intents: FILTER_INTENTS,
      rest: { api: `${sandbox.url}/api` },
      ...clientOptions,
    });
    clients.push(client);
    await Promise.all([once(client, 'clientReady'), client.login(sandbox.botToken)]);
    return client as Client<true>;
  }

  async function api(
    method: string,
    path: string,
    body?: unknown,
    authorization = `Bot ${sandbox.botToken}`,
  ) {
    const response = await fetch(`${sandbox.url}/api/v10${path}`, {
      method,
      headers: { authorization, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const json = response.status === 204 ? undefined : await response.json();
    return { status: response.status, headers: response.headers, json, code: json?.code };
  }

  const guild = `/guilds/${sandbox.idOf()}`;
  const general = `/channels/${sandbox.idOf({ channel: 'general' })}`;
  const memberPath = (person: string) => `${guild}/members/${sandbox.idOf({ person })}`;
  return { sandbox, connect, api, guild, general, memberPath };
}
