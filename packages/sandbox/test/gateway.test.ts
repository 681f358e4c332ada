import { once } from 'node:events';
import { GatewayIntentBits as Intent } from 'discord.js';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { openSandbox } from './support';

test.for([
  ['a wrong token', { token: 'wrong' }, 4004],
  ['an impossible shard', { shard: [2, 2] }, 4010],
  ['an unknown intent', { intents: 2 ** 30 }, 4013],
  ['an intent that is off in the portal', { intents: Intent.GuildMembers }, 4014],
] as const)('identifying with %s closes the connection', async ([, fields, code]) => {
  const { sandbox, api } = await openSandbox();
  const socket = new WebSocket(`${(await api('GET', '/gateway/bot')).json.url}?v=10&encoding=json`);
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 2, d: { token: sandbox.botToken, intents: 1, ...fields } }));
  expect((await once(socket, 'close'))[0]).toBe(code);
});

test('without the intent a message arrives empty, unless it mentions the bot', async () => {
  const { sandbox, connect } = await openSandbox({ privilegedIntents: [] });
  const client = await connect({ intents: [Intent.Guilds, Intent.GuildMessages] });
  const heard: string[] = [];
  client.on('messageCreate', ({ content }) => heard.push(content));
  const mention = `<@${sandbox.clientId}> hello`;
  for (const content of ['hello', mention]) sandbox.sendMessage({ author: 'member', content });
  await expect.poll(() => heard).toEqual(['', mention]);
});

test('the bot hears nothing from a channel that it cannot see', async () => {
  const { sandbox, connect } = await openSandbox();
  const arrival = once(await connect(), 'messageCreate');
  sandbox.setOverwrite({ channel: 'off-topic', person: 'bot', deny: ['ViewChannel'] });
  sandbox.sendMessage({ author: 'member', channel: 'off-topic', content: 'hidden' });
  sandbox.sendMessage({ author: 'member', content: 'seen' });
  expect((await arrival)[0].content).toBe('seen');
});

test('each shard gets its own guilds', async () => {
  const { sandbox, connect } = await openSandbox();
  sandbox.generateGuilds({ count: 10 });
  const clients = await Promise.all([0, 1].map((id) => connect({ shards: [id], shardCount: 2 })));
  expect(clients.map(({ guilds }) => guilds.cache.size)).toEqual([6, 6]);
  expect(clients.map(({ guilds }) => guilds.cache.has(sandbox.idOf()))).toEqual([true, false]);
});

test.for([
  [true, ['missed', 'after'], { identifies: 1, resumes: 1 }],
  [false, ['after'], { identifies: 2, resumes: 0 }],
] as const)('after a drop with resumable %s the bot hears %j', async ([resumable, expected, counts]) => {
  const { sandbox, connect } = await openSandbox();
  const client = await connect();
  const heard: string[] = [];
  client.on('messageCreate', ({ content }) => heard.push(content));
  sandbox.dropGateway({ resumable });
  sandbox.sendMessage({ author: 'member', content: 'missed' });
  await expect.poll(() => sandbox.state().bot).toMatchObject({ shards: [0], ...counts });
  sandbox.sendMessage({ author: 'member', content: 'after' });
  await expect.poll(() => heard).toEqual(expected);
});

test('an outage and a removal are different events', async () => {
  const { sandbox, connect } = await openSandbox();
  const client = await connect();
  const events: string[] = [];
  for (const name of ['guildUnavailable', 'guildAvailable', 'guildDelete', 'guildCreate']) {
    client.on(name, () => events.push(name));
  }
  sandbox.setOutage({ down: true });
  sandbox.setOutage({ down: false });
  sandbox.removeBot();
  sandbox.inviteBot();
  await expect
    .poll(() => events)
    .toEqual(['guildUnavailable', 'guildAvailable', 'guildDelete', 'guildCreate']);
});

test('a second identify within five seconds gets an invalid session', async () => {
  const { sandbox, api } = await openSandbox({ rateLimits: true });
  const url = `${(await api('GET', '/gateway/bot')).json.url}?v=10&encoding=json`;
  const sockets = [0, 1].map(() => new WebSocket(url));
  await Promise.all(sockets.map((socket) => once(socket, 'message')));
  const answers = sockets.map((socket) => once(socket, 'message'));
  for (const [id, socket] of sockets.entries())
    socket.send(JSON.stringify({ op: 2, d: { token: sandbox.botToken, intents: 1, shard: [id, 2] } }));
  expect((await Promise.all(answers)).map(([data]) => JSON.parse(data).op).sort()).toEqual([0, 9]);
});
