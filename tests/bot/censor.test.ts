import { REPOST } from '@bleep/core';
import { expect, it } from 'vitest';
import { SECRET, SWEAR, shareStack, stepsOf } from './harness';

const { stack, newServer } = shareStack();
const MASKED = `${SECRET} you ███████`;
const MARK = '-# Censored by Bleep';
const CENSOR = { message: 'censor', strikes: 0 };

async function censoring(grant = ['ManageWebhooks']) {
  const server = await newServer({ responses: { mild: CENSOR, strong: CENSOR, severe: CENSOR } });
  server.editRole({ role: 'bot', grant });
  const reposts = () =>
    stack()
      .sandbox.actions()
      .filter(({ type, guildId }) => type === 'repost' && guildId === server.id);
  const why = (entry) => entry.steps.find(({ action }) => action === 'repost').reason;
  return { ...server, reposts, why };
}

it("reposts under the member's name and picture, pings nobody, and links what it replied to", async () => {
  const server = await censoring();
  server.editMember({ person: 'member', nick: 'Sam' });
  const replyTo = server.say('hello', { author: 'trusted' });
  const mentions = `<@${server.idOf({ person: 'trusted' })}> @everyone`;
  const id = server.say(`${mentions} ${SWEAR}`, { replyTo });
  const [entry] = await server.entries(1);
  const link = `https://discord.com/channels/${server.id}/${server.idOf({ channel: 'general' })}/${replyTo}`;
  expect(server.reposts()).toMatchObject([
    {
      content: `${mentions} ${MASKED}\n${MARK} · In reply to ${link}`,
      username: 'Sam',
      avatarUrl: expect.stringContaining(`${stack().sandbox.cdnUrl}/embed/avatars/`),
      pings: [],
    },
  ]);
  expect([server.isDeleted(id), entry.action_taken, server.posts('general')]).toEqual([true, 'repost', []]);
});

it('works in threads and forum posts, with one webhook for each channel, also after a restart', async () => {
  const server = await censoring();
  server.createChannel({ name: 'forum', type: 'forum' });
  const thread = server.createThread({ author: 'member', name: 'chat' }).id;
  const post = server.createThread({ author: 'member', channel: 'forum', name: 'help', content: SWEAR }).id;
  server.say(SWEAR, { channel: thread });
  server.say(SWEAR);
  await server.entries(3);
  await stack().restartBot();
  server.say(SWEAR);
  await server.entries(4);
  const general = server.idOf({ channel: 'general' });
  expect(
    server
      .reposts()
      .map(({ channelId }) => channelId)
      .sort(),
  ).toEqual([post, thread, general, general].sort());
  expect(server.guild().webhooks).toHaveLength(2);
});

it('reposts 4,000 characters as one message', async () => {
  const server = await censoring();
  const rest = ' 😀'.repeat((4_000 - SWEAR.length - 1) / 2);
  server.say(`${SWEAR}!${rest}`);
  await server.entries(1);
  expect(server.reposts()).toMatchObject([
    { content: MARK, embeds: [{ description: expect.stringMatching(/^marmalade you █+!?( 😀){1989}$/u) }] },
  ]);
});

it('keeps the attachments that are clean, small enough and on time', async () => {
  const server = await censoring();
  const attachments = [
    { filename: 'notes.txt', content: 'kept', description: 'My notes', spoiler: true },
    { filename: 'shit.txt' },
    { filename: 'alt.png', description: 'a f.u.c.k' },
    { filename: 'large.bin', content: 'x'.repeat(REPOST.attachmentBytes) },
    { filename: 'slow.txt', delayMs: 30_000 },
  ];
  server.say('look', { attachments });
  await server.entries(1);
  expect(stack().sandbox.message({ messageId: server.reposts()[0].messageId })).toMatchObject({
    content: `look\n${MARK} · 4 attachments left out`,
    attachments: [{ filename: 'notes.txt', text: 'kept', description: 'My notes', flags: 8 }],
  });
});

it('never judges its repost, and never posts one twice', async () => {
  const server = await censoring();
  await server.run('addword', { words: 'censored' });
  server.say(SWEAR);
  stack().sandbox.repeatEvent({ event: 'MESSAGE_CREATE', times: 2 });
  await server.entries(1);
  stack().sandbox.failRequests({ method: 'POST', path: '^/webhooks/', status: 502, afterEffect: true });
  server.say(SWEAR);
  const [, lost] = await server.entries(2);
  await server.settle();
  expect(stepsOf(lost)).toMatchObject({ delete: 'done', repost: 'failed' });
  expect(server.reposts().map(({ messageId }) => server.isDeleted(messageId))).toEqual([false, false]);
});

it('does not repost what its author withdrew, or what it could not delete', async () => {
  const server = await censoring();
  stack().sandbox.deleteMessage({ messageId: server.say(SWEAR) });
  await server.entries(1);
  server.editRole({ role: 'bot', revoke: ['ManageMessages'] });
  server.say(SWEAR);
  expect((await server.entries(2)).map((entry) => stepsOf(entry).repost)).toEqual(['skipped', 'skipped']);
  expect(server.reposts()).toEqual([]);
});

it('only deletes, and says so, without Manage Webhooks', async () => {
  const server = await censoring([]);
  const id = server.say(SWEAR);
  const [entry] = await server.entries(1);
  expect([server.isDeleted(id), entry.action_taken, server.why(entry)]).toEqual([
    true,
    'delete',
    'Bleep lacks Manage Webhooks in #general.',
  ]);
  expect(server.posts('general')[0].content).toMatch(/was removed by the word filter\.$/);
  expect(server.calls('GET', `${server.idOf({ channel: 'general' })}/webhooks`)).toEqual([]);
  expect(await server.ask('debugperms')).toContain('[Grant Manage Webhooks]');
});

it.for([
  ['the masked text still matches', (server) => server.say('blank shit'), 'still matched'],
  ['it is a poll', (server) => server.say('', { poll: { question: 'shit?', answers: ['yes'] } }), 'A poll'],
  ["it is an app's", (server) => server.sendWebhookMessage({ content: SWEAR }).id, "member's own"],
  [
    'nothing is left',
    (server) => server.say('', { attachments: [{ filename: 'shit.png' }] }),
    'Nothing clean',
  ],
])('only deletes, and says so, when %s', async ([, send, reason]) => {
  const server = await censoring();
  await server.run('addpattern', { pattern: 'blank █+' });
  const id = send(server);
  const [entry] = await server.entries(1);
  expect([server.isDeleted(id), server.why(entry), server.reposts()]).toEqual([
    true,
    expect.stringContaining(reason),
    [],
  ]);
});

it('takes a name that Discord and the filter accept', async () => {
  const server = await censoring();
  for (const [index, nick] of ['Discord fan', 'f.u.c.k', 'everyone'].entries()) {
    server.editMember({ person: 'member', nick });
    server.say(SWEAR);
    await server.entries(index + 1);
  }
  stack().sandbox.failRequests({ method: 'POST', path: '^/webhooks/', status: 400, code: 50035 });
  server.say(SWEAR);
  await server.entries(4);
  expect(server.reposts().map(({ username }) => username)).toEqual([
    'Member',
    'Member',
    'Member',
    'A member',
  ]);
});

it('replaces a webhook that an admin moved or deleted, and says when a channel has too many', async () => {
  const server = await censoring();
  const general = server.idOf({ channel: 'general' });
  const ours = () => server.guild().webhooks.find(({ channelId }) => channelId === general).id;
  const steps = [
    () => {},
    () => server.moveWebhook({ webhook: ours(), channel: 'log' }),
    () => server.deleteWebhook({ webhook: ours() }),
    () => {
      server.deleteWebhook({ webhook: ours() });
      for (let n = 0; n < 15; n++) server.createWebhook({ channel: 'general', name: `Feed ${n}` });
    },
  ];
  for (const [index, step] of steps.entries()) {
    step();
    server.say(SWEAR);
    await server.entries(index + 1);
  }
  expect(server.reposts().map(({ channelId }) => channelId)).toEqual([general, general, general]);
  expect(server.why((await server.entries(4))[3])).toContain('as many webhooks');
});

it('only deletes past its limit for a minute', async () => {
  const server = await censoring();
  const ids = Array.from({ length: REPOST.perMinute + 5 }, () => server.say(SWEAR));
  await server.entries(ids.length);
  expect([ids.every(server.isDeleted), server.reposts().length]).toEqual([true, REPOST.perMinute]);
  expect(server.guild().webhooks).toHaveLength(1);
});

it('skips a repost that Discord holds up, and logs without waiting for it', async () => {
  const server = await censoring();
  stack().sandbox.failRequests({ status: 429, method: 'POST', path: '^/webhooks/', retryAfter: 40 });
  const id = server.say(SWEAR);
  await expect.poll(() => server.calls('POST', '/webhooks/').at(-1)?.status).toBe(429);
  stack().clock.aheadMs += REPOST.seconds * 1_000;
  const [entry] = await server.entries(1);
  expect([server.isDeleted(id), server.why(entry), server.reposts()]).toEqual([
    true,
    'It would have come too late.',
    [],
  ]);
});
