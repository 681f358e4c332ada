// docs/self-hosting.md, followed from top to bottom. A sandbox that the test starts stands in for Discord.
import { execFile } from 'node:child_process';
import { readdir, readFile, rename, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { connectDatabase, SCHEMA_VERSION } from '@bleep/core';
import { startSandbox, textOf } from '@bleep/sandbox';
import { expect, onTestFinished } from 'vitest';
import { isolatedEnv, spawnBleep } from '../support/product';
import { freePort } from '../support/services';
import { newcomer } from './newcomer';

const BUILD = new RegExp(String.raw`\(commit [\da-f]{7}(?:-modified)?, schema ${SCHEMA_VERSION}\)`);

/** `folder` has the package in its node_modules, and `elsewhere` is an empty folder. */
export async function followOperatorPath(folder: string, elsewhere: string) {
  const program = join(folder, 'node_modules/.bin/bleep');
  const PORT = `${await freePort()}`;
  const webUrl = `http://127.0.0.1:${PORT}`;
  const discord = await startSandbox({ webUrl, rateLimits: false, interactionDeadlineMs: 30_000 });
  const processes = [];
  onTestFinished(() => Promise.all(processes.map((one) => one.stopGroup('SIGTERM'))).then(discord.close));
  function launch(args, env = {}, cwd = folder) {
    processes.push(spawnBleep(args, { cwd, env: { PORT, ...env }, command: [program] }));
    return processes.at(-1);
  }
  const run = (args, env?, cwd?) => launch(args, env, cwd).exited;
  async function start(env?) {
    const started = launch(['start'], env);
    await started.running();
    return started;
  }

  // Connect it to Discord.
  expect((await run(['--version'])).stdout).toMatch(BUILD);
  const init = launch(['init'], { DISCORD_URL: discord.url, DISCORD_CDN_URL: discord.cdnUrl });
  init.stdin.end(`${discord.botToken}\n${discord.clientSecret}\n\nprivacy@example.com\n`);
  const { code, stdout } = await init.exited;
  expect(code, init.output()).toBe(0);
  expect(stdout).toMatch(BUILD);
  expect(stdout).toContain('set Install Link to None');
  expect(stdout).toContain(`${webUrl}/privacy`);
  expect(stdout).toContain(`/oauth2/authorize?client_id=${discord.clientId}`);
  expect((await stat(join(folder, '.env'))).mode & 0o777).toBe(0o600);

  let bleep = await start();
  const person = newcomer({ webUrl, sandboxUrl: discord.url });
  await person.signIn();
  await person.say('you f.u.c.k');
  await expect.poll(async () => (await person.api('logs')).logs).toMatchObject([{ action_taken: 'delete' }]);
  expect(await (await fetch(`${webUrl}/privacy`)).text()).toContain('mailto:privacy@example.com');
  expect(textOf(await discord.runCommand({ author: 'owner', name: 'health' }))).toMatch(BUILD);

  // See who uses the bot.
  const [lounge, other] = (await run(['servers', '--json'])).stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(bleep.output().match(/Joined a server/g)).toHaveLength(2);
  expect((await run(['servers', 'leave', other.id])).stdout).toContain(`Left ${other.name}`);
  await expect.poll(bleep.output).toContain('No longer in a server');
  expect((await run(['servers'])).stdout).toMatch(/Sandbox Lounge\nThe bot is in 1 server\./);

  // Back it up: into a new folder, from another folder, and through a pipe.
  expect(await run(['backup', 'new/backups/'])).toMatchObject({ code: 0 });
  const [backup] = await readdir(join(folder, 'new/backups'));
  expect((await run(['backup'], {}, elsewhere)).stdout).toContain(join(folder, '.data/database'));
  const shell = (line) =>
    promisify(execFile)('sh', ['-c', line, program], { cwd: folder, env: isolatedEnv({}) });
  await shell('"$0" backup - > piped.gz');
  expect(await readdir(folder)).not.toContain('-');
  await bleep.stop();

  // Go back from a release whose schema is newer.
  const database = await connectDatabase({ directory: join(folder, '.data/database') });
  await database.sql`insert into schema_migrations (version, name) values (${SCHEMA_VERSION + 1}, 'newer')`;
  await database.close();
  expect((await run(['start'])).stderr).toContain('bleep restore --replace');
  expect((await run(['restore', '--replace', join('new/backups', backup)])).stdout).toContain(
    'Violations: 1.',
  );
  expect((await shell('"$0" restore --replace - < piped.gz')).stdout).toContain('Violations: 1.');

  // Lose the key, which the export of the server that was left needs, and put it back.
  const key = join(folder, '.data/secret.key');
  await rename(key, `${key}.copy`);
  expect(await run(['start'])).toMatchObject({
    code: 78,
    stderr: expect.stringContaining('secret.key is missing'),
  });
  expect((await run(['doctor'])).stdout).toMatch(/failed +Database .*secret\.key is missing/);
  await run(['backup', 'keyless.gz']);
  await expect(readFile(key)).rejects.toThrow('ENOENT');
  await rename(`${key}.copy`, key);

  // Allow one server.
  bleep = await start({ ALLOWED_SERVERS: lounge.id });
  discord.inviteBot({ guild: other.id });
  await expect.poll(bleep.output).toContain('Leaving a server that is not in ALLOWED_SERVERS');
  await expect.poll(async () => (await run(['servers'])).stdout).toContain('The bot is in 1 server.');
  expect((await person.api('logs')).logs).toHaveLength(1);
  expect((await bleep.stop()).code).toBe(0);
}
