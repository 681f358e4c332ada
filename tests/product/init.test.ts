import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startSandbox } from '@bleep/sandbox';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { createInstallation } from '../support/product';

let discord;
let installation;
beforeAll(async () => {
  discord = await startSandbox({ rateLimits: false, privilegedIntents: ['MessageContent', 'GuildMembers'] });
});
beforeEach(async () => {
  installation = await createInstallation({ DISCORD_URL: discord.url, PUBLIC_URL: undefined });
});
afterEach(() => installation.close());
afterAll(() => discord.close());

const file = () => join(installation.directory, '.env');
const secrets = () => ['--token', `Bot ${discord.botToken}`, '--client-secret', discord.clientSecret];

function init(args, typed = '') {
  const launched = installation.launch(['init', ...args]);
  launched.stdin.end(typed);
  return launched.exited;
}

it('takes flags, reads the rest from Discord, and shows no secret', async () => {
  const { code, stdout } = await init([...secrets(), '--public-url', 'https://bleep.example.com/']);
  expect(code).toBe(0);
  expect(readFileSync(file(), 'utf8').split('\n').slice(1)).toEqual([
    `DISCORD_TOKEN=${discord.botToken}`,
    `DISCORD_CLIENT_ID=${discord.clientId}`,
    `DISCORD_CLIENT_SECRET=${discord.clientSecret}`,
    'PUBLIC_URL=https://bleep.example.com',
    'DISCORD_MEMBERS_INTENT=true',
    `DISCORD_URL=${discord.url}`,
    '',
  ]);
  expect([discord.botToken, discord.clientSecret].filter((secret) => stdout.includes(secret))).toEqual([]);
});

it('changes a file only when it is told to, and keeps its other lines', async () => {
  const before =
    '# Mine\r\nexport DISCORD_TOKEN=old\r\nDATA_DIR="my data"\r\nPUBLIC_URL=http://localhost:9\r\n';
  writeFileSync(file(), `\ufeff${before}`, 'utf16le');
  for (const typed of ['', 'no\n'])
    expect(await init(secrets(), typed)).toMatchObject({
      code: 78,
      stderr: expect.stringContaining('--force'),
    });
  expect(readFileSync(file(), 'utf16le')).toBe(`\ufeff${before}`);

  const after = `# Mine\nDISCORD_TOKEN=${discord.botToken}\nDATA_DIR="my data"\nPUBLIC_URL=http://localhost:9\n`;
  for (const [args, typed] of [
    [[], 'y\n'],
    [['--force'], ''],
  ]) {
    expect((await init([...secrets(), ...args], typed)).code).toBe(0);
    expect(readFileSync(file(), 'utf8').slice(0, after.length)).toBe(after);
  }
});

it.each([
  ['no answer', () => [], "The bot's token is needed"],
  ['a refused token', () => ['--token', 'wrong'], 'Discord refused DISCORD_TOKEN'],
  ['a secret of two lines', () => [...secrets(), '--client-secret', 'a\nHOST=0.0.0.0'], 'holds a space'],
  [
    'an address with a path',
    () => [...secrets(), '--public-url', 'https://a.example/b'],
    'nothing after the host',
  ],
  [
    'a script for a contact',
    () => [...secrets(), '--privacy-contact', 'javascript:1'],
    'must be an email address',
  ],
])('writes nothing after %s', async (_, args, message) => {
  expect(await init(args())).toMatchObject({ code: 78, stderr: expect.stringContaining(message) });
  expect(existsSync(file())).toBe(false);
});

it('fails as the doctor does when the client secret is wrong', async () => {
  const { code, stdout } = await init([...secrets(), '--client-secret', 'wrong']);
  expect([code, stdout]).toEqual([1, expect.stringMatching(/failed +Sign-in.*Mend what failed/s)]);
});
