import { TEXT_FILE, WAITING } from '@bleep/core';
import { ADMIN } from '@bleep/core/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { SWEAR, shareStack } from './harness';

const { stack, newServer } = shareStack();
const unreadIn = (server) => stack().core.guilds.unread(server.id, ADMIN);
const files = (count, content, rest) => ({
  attachments: Array(count).fill({ filename: 'message.txt', content, ...rest }),
});
const totalOf = (reports) => reports.reduce((sum, { count }) => sum + count, 0);

it("reads only so much of a member's files in a minute, says so, and still reads another's", async () => {
  const server = await newServer();
  const sent = 30;
  for (let count = 0; count < sent; count += 10)
    server.say('', files(10, 'hello '.repeat(TEXT_FILE.bytes / 5)));
  server.say('', { author: 'trusted', ...files(1, SWEAR) });
  expect(await server.entries(1)).toMatchObject([{ username: 'trusted' }]);
  await expect
    .poll(() => unreadIn(server))
    .toMatchObject([{ reason: 'too_many_files', username: 'member', channel_name: 'general' }]);
  // A minute may end between two messages.
  const perMinute = TEXT_FILE.bytesPerMinute.member / TEXT_FILE.bytes;
  expect([sent - perMinute, sent - 2 * perMinute]).toContain(totalOf(await unreadIn(server)));
  expect(
    stack().logLines.filter((line) => line.includes('went unread') && line.includes(server.id)),
  ).not.toEqual([]);
});

it('says that a file which did not arrive went unread', async () => {
  const server = await newServer();
  server.say('', {
    author: 'trusted',
    ...files(1, SWEAR, { url: `${stack().sandbox.cdnUrl}/attachments/1/2/gone.txt` }),
  });
  await expect.poll(() => unreadIn(server)).toMatchObject([{ reason: 'file_late', count: 1 }]);
});

it("lets only so many of a member's texts wait, and still judges another's", async () => {
  const server = await newServer();
  const { rules } = stack().core;
  const { decide } = rules;
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  const spy = vi
    .spyOn(rules, 'decide')
    .mockImplementation((compiled, subject) => released.then(() => decide(compiled, subject)));
  onTestFinished(() => spy.mockRestore());
  for (let count = 0; count < WAITING.texts.member + 7; count++)
    server.say('a harmless message that is long enough');
  server.say(SWEAR, { author: 'trusted' });
  await expect.poll(async () => totalOf(await unreadIn(server))).toBe(7);
  release();
  await server.entries(1);
  server.say(SWEAR);
  expect((await server.entries(2)).map(({ username }) => username)).toEqual(['trusted', 'member']);
});

it('judges an update that lacks fields', async () => {
  const server = await newServer();
  const messageId = server.say('hello');
  const edit = (content, ...leftOut) => stack().sandbox.editMessage({ messageId, content, leftOut });
  edit('hello there', 'attachments', 'embeds', 'components');
  edit('hello again', 'content');
  edit(SWEAR, 'attachments');
  await server.entries(1);
  expect(stack().loggedErrors()).toEqual([]);
});
