// `npm run test:start`: the least that must work on any system. It needs no other program, and no process groups.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { isolatedEnv, REPOSITORY } from '../support/product';
import { freePort } from '../support/services';
import { newcomer } from './newcomer';

it('starts, deletes a swear word, and leaves Scunthorpe alone', async () => {
  const cwd = await mkdtemp(join(tmpdir(), 'bleep-start-'));
  const ports = { PORT: `${await freePort()}`, SANDBOX_PORT: `${await freePort()}` };
  const bleep = spawn(process.execPath, [join(REPOSITORY, 'dist/cli/bleep.js'), 'start'], {
    cwd,
    env: isolatedEnv(ports),
    stdio: 'inherit',
  });
  const closed = once(bleep, 'close');
  onTestFinished(async () => {
    bleep.kill();
    await closed;
    await rm(cwd, { recursive: true, force: true, maxRetries: 10, retryDelay: 500 });
  });

  const webUrl = `http://127.0.0.1:${ports.PORT}`;
  await expect.poll(async () => (await fetch(`${webUrl}/healthz`)).status, { timeout: 90_000 }).toBe(200);
  const person = newcomer({ webUrl, sandboxUrl: `http://127.0.0.1:${ports.SANDBOX_PORT}` });
  await person.say('a classic from Scunthorpe');
  const messageId = await person.say('you f.u.c.k');
  await expect.poll(() => person.actions('delete')).toMatchObject([{ messageId }]);
});
