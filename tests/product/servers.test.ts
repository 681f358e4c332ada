import { startSandbox } from '@bleep/sandbox';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createInstallation, discordEnv } from '../support/product';

let discord;
let installation;
beforeAll(async () => {
  discord = await startSandbox({ rateLimits: false });
  installation = await createInstallation(discordEnv(discord));
});
afterAll(() => installation.close().then(discord.close));

it('leaves a server that is not allowed, and until then neither filters nor stores it', async () => {
  const allowed = discord.guild({}).id;
  const env = { ALLOWED_SERVERS: ` ${allowed}, ` };
  expect((await installation.run(['doctor'], env)).stdout).toMatch(
    /warning +Servers +The bot will leave 1 server /,
  );
  expect((await installation.run(['servers'], env)).stdout.match(/not allowed/g)).toHaveLength(1);
  const bleep = await installation.start(['start'], env);
  await expect.poll(async () => (await installation.run(['servers'])).stdout).toContain('is in 1 server.');

  discord.failRequests({ method: 'DELETE', path: '/users/@me/guilds', status: 500, times: 1 });
  const [{ id: guild }] = discord.generateGuilds({ count: 1 });
  const refused = discord.sendMessage({ guild, author: 'member', content: 'f.u.c.k' }).id;
  const filtered = discord.sendMessage({ author: 'member', content: 'f.u.c.k' }).id;
  const leaving = () => discord.requests().filter(({ path }) => path.endsWith(`/users/@me/guilds/${guild}`));
  await expect.poll(() => leaving().map(({ status }) => status)).toEqual([500, 204]);
  await expect.poll(() => discord.message({ messageId: filtered }).deleted).toBe(true);
  expect(discord.message({ messageId: refused }).deleted).toBe(false);
  await bleep.stop();
  const joins = bleep
    .output()
    .split('\n')
    .filter((line) => line.includes('Joined a server'));
  expect(joins).toEqual([expect.stringContaining(allowed)]);

  const again = await installation.start(['start'], env);
  await again.stop();
  expect(again.output()).not.toContain('Joined a server');
});

it('lists more servers than Discord gives in one page', async () => {
  const before = (await installation.run(['servers', '--json'])).stdout.trim().split('\n').length;
  discord.generateGuilds({ count: 250 });
  expect((await installation.run(['servers'])).stdout).toContain(`The bot is in ${before + 250} servers.`);
});

it.each([
  [['servers', 'leave', 'Lounge'], {}, 'Give the id of a server'],
  [['servers', 'leave', '123456789012345678'], {}, 'is not in a server with the id'],
  [['start'], { ALLOWED_SERVERS: 'My Server' }, 'ALLOWED_SERVERS must be server ids'],
])('refuses %j with %j', async (args, env, message) => {
  expect(await installation.run(args, env)).toMatchObject({
    code: 78,
    stderr: expect.stringContaining(message),
  });
});
