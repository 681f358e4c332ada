import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { type Sandbox, startSandbox } from '../src';
import { openSandbox } from './support';

const webUrl = 'http://127.0.0.1:3000';
const redirect_uri = `${webUrl}/auth/discord/callback`;
const SIGN_IN = { response_type: 'code', scope: 'identify guilds', redirect_uri, state: 'a&b' };

const authorize = ({ url, clientId }: Sandbox, query: object) =>
  fetch(`${url}/oauth2/authorize?${new URLSearchParams({ client_id: clientId, ...query })}`, {
    redirect: 'manual',
  });

async function post({ url, clientId, clientSecret }: Sandbox, path: string, form: object) {
  const body = new URLSearchParams({ client_id: clientId, client_secret: clientSecret, ...form });
  return (await fetch(`${url}/api/v10/oauth2${path}`, { method: 'POST', body })).json();
}

async function signIn(sandbox: Sandbox, as: string) {
  const { searchParams } = new URL(
    (await authorize(sandbox, { ...SIGN_IN, as })).headers.get('location') ?? '',
  );
  expect(searchParams.get('state')).toBe('a&b');
  const form = { grant_type: 'authorization_code', code: searchParams.get('code'), redirect_uri };
  return { form, ...(await post(sandbox, '/token', form)) };
}

test('a code and a refresh token work once, and revoking ends every sign-in', async () => {
  const { sandbox, api } = await openSandbox({ webUrl });
  const get = (path: string, token: string) => api('GET', path, undefined, `Bearer ${token}`);
  const [first, second] = [await signIn(sandbox, 'owner'), await signIn(sandbox, 'owner')];
  expect((await get('/users/@me', first.access_token)).json.username).toBe('owner');
  expect((await get('/users/@me/guilds', first.access_token)).json).toMatchObject([
    { name: 'Sandbox Lounge', owner: true },
    { name: 'Fresh Start' },
  ]);
  expect((await get(`/guilds/${sandbox.idOf()}`, first.access_token)).status).toBe(401);
  expect(await post(sandbox, '/token', first.form)).toEqual({ error: 'invalid_grant' });

  const refresh = { grant_type: 'refresh_token', refresh_token: first.refresh_token };
  expect(await post(sandbox, '/token', { ...refresh, client_secret: 'wrong' })).toEqual({
    error: 'invalid_client',
  });
  const renewed = await post(sandbox, '/token', refresh);
  expect(renewed.scope).toBe('identify guilds');
  expect(await post(sandbox, '/token', refresh)).toEqual({ error: 'invalid_grant' });

  await post(sandbox, '/token/revoke', { token: renewed.access_token });
  expect((await get('/users/@me', second.access_token)).status).toBe(401);
});

test('the page offers people, and redirects only to the web app', async () => {
  const { sandbox } = await openSandbox({ webUrl });
  expect(await (await authorize(sandbox, SIGN_IN)).text()).toContain('as=moderator');
  expect(
    (await authorize(sandbox, { ...SIGN_IN, as: 'owner', redirect_uri: 'http://127.0.0.1:3001/' })).status,
  ).toBe(400);
  expect(await (await authorize(sandbox, { ...SIGN_IN, as: '<i>' })).text()).toContain('&lt;i&gt;');
});

test('an invite needs Manage Server, and a second one grants more', async () => {
  const { sandbox } = await openSandbox();
  const guild = 'Fresh Start';
  const invite = (as: string, permissions: string) =>
    authorize(sandbox, {
      scope: 'bot applications.commands',
      guild_id: sandbox.idOf({ guild }),
      as,
      permissions,
    });
  expect((await invite('member', '1024')).status).toBe(403);
  await invite('owner', '1024');
  await invite('owner', '32');
  expect(sandbox.guild({ guild })).toMatchObject({
    hasBot: true,
    roles: [{ name: '@everyone' }, { permissions: ['ManageGuild', 'ViewChannel'] }],
  });
});

test('structure and sign-ins survive a restart, and what people typed does not', async () => {
  const directory = await mkdtemp(join(tmpdir(), 'sandbox-'));
  onTestFinished(() => rm(directory, { recursive: true }));
  const stateFile = join(directory, 'new', 'state.json');
  const before = await startSandbox({ stateFile });
  const { access_token } = await signIn(before, 'owner');
  before.createChannel({ name: 'log' });
  before.createAutoModRule({ name: 'Fruit', keywords: ['fig'] });
  const kept = before.guild();
  const { id } = before.sendMessage({ author: 'member', content: 'typed words' });
  before.createThread({ author: 'member', name: 'typed title' });
  before.editMember({ person: 'member', nick: 'typed name' });
  await before.close();
  expect(await readFile(stateFile, 'utf8')).not.toContain('typed');

  const { sandbox, api } = await openSandbox({ stateFile });
  expect(sandbox.guild()).toEqual(kept);
  expect((await api('GET', '/users/@me', undefined, `Bearer ${access_token}`)).status).toBe(200);
  expect(BigInt(sandbox.sendMessage({ author: 'member', content: 'x' }).id)).toBeGreaterThan(BigInt(id));

  await writeFile(stateFile, '{"version":');
  await expect(startSandbox({ stateFile })).rejects.toThrow('delete that file');
});
