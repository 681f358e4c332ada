import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { createWebClient } from '../support/web-client';
import { installOnImage } from './disk-image';

async function signIn({ webUrl }) {
  const owner = createWebClient(webUrl);
  await owner.signIn('owner');
  const [{ id }] = (await owner.json('GET', '/auth/user')).body.guilds;
  return async (method, path, body) => (await owner.json(method, `/api/guild/${id}${path}`, body)).body;
}

it('keeps every word and violation that it acknowledged, from its first minute on', async () => {
  const installation = await installOnImage();
  const acknowledged = { words: [], violations: [] };
  let key;

  async function restart() {
    const bleep = await installation.start();
    const api = await signIn(installation);
    key ??= readFileSync(installation.inData('secret.key'), 'utf8');
    expect(readFileSync(installation.inData('secret.key'), 'utf8')).toBe(key);
    expect((await api('GET', '/words')).custom_words).toEqual(expect.arrayContaining(acknowledged.words));
    const { logs } = await api('GET', '/logs?limit=1000');
    expect(logs.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged.violations));
    return { bleep, api };
  }

  for (const [round, writes] of [1, 3, 10, 25, 2, 40].entries()) {
    const { bleep, api } = await restart();
    for (let count = 0; count < writes; count++) {
      const body = JSON.stringify({ author: 'member', content: 'oh fuck' });
      await fetch(`${installation.sandboxUrl}/control/messages`, { method: 'POST', body });
      acknowledged.words.push(
        ...(await api('POST', '/words', { words: [`zorblat${round}x${count}`] })).added,
      );
      acknowledged.violations = (await api('GET', '/logs?limit=1000')).logs.map(({ id }) => id);
    }
    await installation.cut(bleep);
  }
  await restart();
  expect(acknowledged.words).toHaveLength(81);
  expect(acknowledged.violations.length).toBeGreaterThan(0);
});

it('keeps a large write that began a new file of the write-ahead log', async () => {
  const installation = await installOnImage();
  const bleep = await installation.start();
  const api = await signIn(installation);
  const segments = () => readdirSync(installation.inData('database/pgdata/pg_wal')).join();
  const first = segments();
  let words = [];
  while (segments() === first) {
    await api('POST', '/words/clear', { type: 'allowed' });
    words = Array.from({ length: 5_000 }, () => randomBytes(40).toString('hex'));
    expect((await api('POST', '/words', { type: 'allowed', words })).added).toHaveLength(words.length);
  }
  await installation.cut(bleep);

  await installation.start();
  expect((await (await signIn(installation))('GET', '/words')).allowed_words).toEqual(words.sort());
});

it.for([
  ['as it begins', 'database', 0],
  ['while it unpacks the database', 'database/lock', 150],
  ['as the database starts', 'database/pgdata/postmaster.pid', 0],
  ['while it migrates', 'database/pgdata/postmaster.pid', 400],
  ['as it makes its key', 'secret.key', 0],
  ['at its first backup', 'backups', 0],
])('starts by itself after a cut of its first start, %s', async ([, path, laterMs]) => {
  const installation = await installOnImage();
  const first = installation.launch(['start']);
  await vi.waitUntil(() => existsSync(installation.inData(path)), { timeout: 60_000, interval: 2 });
  await sleep(laterMs);
  await installation.cut(first);

  await installation.start();
  const api = await signIn(installation);
  expect((await api('POST', '/words', { words: ['zorblat'] })).added).toEqual(['zorblat']);
});
