import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { openSandbox } from './support';

async function post(url: string, body: unknown) {
  const response = await fetch(url, {
    method: 'POST',
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

test('the HTTP routes show the seeded guilds, post a message and list what the bot did', async () => {
  const { sandbox, api, general } = await openSandbox();
  const read = async (path: string) => (await fetch(`${sandbox.url}/control/${path}`)).json();
  const { guilds, commands } = await read('state');
  expect(guilds.map(({ members }) => members.map(({ name }) => name))).toEqual([
    ['owner', 'bleep', 'moderator', 'member', 'trusted'],
    ['outsider', 'bleep'],
    ['owner'],
  ]);
  expect(commands).toEqual([]);

  const { id } = await post(`${sandbox.url}/control/messages`, {
    author: 'member',
    channel: 'general',
    content: 'hi',
  });
  expect(await read('messages?channel=general')).toMatchObject([{ id, content: 'hi' }]);
  await api('DELETE', `${general}/messages/${id}`);
  expect(await read('actions')).toMatchObject([{ type: 'delete', messageId: id }]);
});

test.for([
  ['messages', '{"author":', 400, 'not valid JSON'],
  ['messages', [], 400, 'expected object'],
  ['messages', { content: 'x' }, 400, 'author'],
  ['messages', { author: 'member', text: 'x' }, 400, 'Unrecognized key: "text"'],
  ['messages', { author: 'member', content: ' ' }, 400, 'needs content'],
  ['messages', { author: 'member', content: 'x'.repeat(4001) }, 400, '4000'],
  ['messages', { author: 'nobody', content: 'x' }, 404, 'Choose from: bleep, owner'],
  ['messages', { author: 'member', channel: 'forum', content: 'x' }, 400, 'holds no messages'],
  ['messages', { author: 'outsider', content: 'x' }, 403, 'not in Sandbox Lounge'],
  ['commands', { author: 'owner', name: 'help' }, 404, 'not registered'],
  ['edit-role', { role: 'bot', grant: ['Fly'] }, 400, 'permission names'],
  ['fail-requests', { status: 500, path: '(' }, 400, 'regular expression'],
  ['dance', {}, 404, 'no control'],
] as const)('bad input to /control/%s (case %#) says what is wrong', async ([path, body, status, error]) => {
  const { sandbox } = await openSandbox();
  expect(await post(`${sandbox.url}/control/${path}`, body)).toEqual({
    status,
    error: expect.stringContaining(error),
  });
});

test('a foreign Host or Origin is refused, on the gateway too', async () => {
  const { sandbox } = await openSandbox();
  const status = async (headers: Record<string, string>) => {
    const [response] = await once(get(`${sandbox.url}/control/state`, { headers }), 'response');
    return response.resume().statusCode;
  };
  expect(await status({ origin: sandbox.url })).toBe(200);
  expect(await status({ host: 'elsewhere.example' })).toBe(403);
  expect(await status({ origin: 'https://elsewhere.example' })).toBe(403);
  expect(await status({ origin: 'null' })).toBe(403);
  const socket = new WebSocket(`${sandbox.url}/gateway?v=10`, { origin: 'https://elsewhere.example' });
  expect((await once(socket, 'error'))[0].message).toContain('403');
});
