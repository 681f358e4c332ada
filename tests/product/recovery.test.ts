import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createInstallation, spawnBleep } from '../support/product';
import { createWebClient } from '../support/web-client';

let installation;
let api;

const inData = (...path) => join(installation.dataDirectory, ...path);
const backups = () => readdirSync(inData('backups')).filter((name) => name.endsWith('.jsonl.gz'));

async function start() {
  const bleep = await installation.start();
  const owner = createWebClient(installation.webUrl);
  await owner.signIn('owner');
  const [{ id }] = (await owner.json('GET', '/auth/user')).body.guilds;
  api = async (method, path, body) => (await owner.json(method, `/api/guild/${id}${path}`, body)).body;
  return bleep;
}

/** Pastes the command that a message ends with into a shell in another folder. */
function paste(message) {
  const command = /^ +(cd .+)$/m.exec(message)[1];
  return spawnBleep(['-c', command], { cwd: '/', command: ['sh'] }).exited;
}

beforeAll(async () => {
  installation = await createInstallation();
});
afterAll(() => installation.close());

it('takes a backup unasked, and replaces it after an erasure', async () => {
  const bleep = await start();
  await expect.poll(backups).toEqual([expect.stringContaining('-daily')]);
  await api('POST', '/words', { words: ['zorblat'] });
  await api('DELETE', '/members/1200000000000000001');
  await bleep.stop();
  expect(backups()).toEqual([expect.stringContaining('-erasure')]);
});

it('names the newest backup of a database that will not open, and the command that restores it', async () => {
  writeFileSync(inData('database/pgdata/global/pg_control'), Buffer.alloc(8192));
  const { code, stderr } = await installation.run(['start']);
  expect([code, stderr]).toEqual([78, expect.stringContaining(inData('backups', backups()[0]))]);

  expect(await paste(stderr)).toMatchObject({ code: 0, stdout: expect.stringContaining('set-aside-') });
  const bleep = await start();
  expect((await api('GET', '/words')).custom_words).toEqual(['zorblat']);
  expect(await paste(stderr)).toMatchObject({ code: 78, stderr: expect.stringContaining('stop it first') });
  await bleep.stop();
});

it('offers the backups of a database that is gone', async () => {
  rmSync(inData('database'), { recursive: true });
  const emptied = await installation.start();
  await emptied.stop();
  expect(emptied.output()).toContain('The database is new and empty');
  expect(await paste(emptied.output())).toMatchObject({ code: 0 });
  await start();
  expect((await api('GET', '/words')).custom_words).toEqual(['zorblat']);
});
