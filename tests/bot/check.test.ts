import { textOf } from '@bleep/sandbox';
import { expect, it } from 'vitest';
import { SWEAR, shareStack } from './harness';

const { stack, newServer } = shareStack();
const check = (messageId, author = 'moderator') =>
  stack().sandbox.runMessageCommand({ author, name: 'Check with Bleep', messageId });
const submit = (value) => stack().sandbox.submitModal({ author: 'moderator', fields: { value } });

it('tells a moderator privately why a message matches, and allows its word from there', async () => {
  const server = await newServer({ log_only: true });
  const answer = await check(server.say('what a 5hit day'));
  expect(answer.flags & 64).toBe(64);
  expect(textOf(answer)).toMatch(/BLOCKED[\s\S]*\*\*5hit\*\* matched \*\*shit\*\*[\s\S]*Log-only mode/);
  const { modal } = await server.click(answer, 'Allow a word');
  expect(modal.components[0].component.value).toBe('5hit');
  expect(textOf(await submit('5hit'))).toContain('Allowed 1 word');
  expect((await server.config()).allowed_words).toEqual(['5hit']);
});

it('says why a message is spared, and blocks one of its words from a menu or a form', async () => {
  const server = await newServer();
  const answer = await check(server.say('A Zorblat from Scunthorpe, <@123456789012345678>'));
  expect(textOf(answer)).toContain('ALLOWED');
  expect(answer.components[1].components[0].options.map(({ value }) => value)).toEqual([
    'zorblat',
    'from',
    'scunthorpe',
  ]);
  await stack().sandbox.selectOptions({ author: 'moderator', messageId: answer.id, values: ['zorblat'] });
  await server.click(answer, 'Block a word');
  await submit('blorft');
  expect((await server.config()).custom_words).toEqual(['blorft', 'zorblat']);
});

it('judges it as its author’s, and reads all of it', async () => {
  const server = await newServer();
  const own = server.say('see the file', {
    author: 'helper',
    attachments: [{ filename: 'a.txt', content: SWEAR }],
  });
  expect(textOf(await check(own))).toMatch(/Found in: text file[\s\S]*Exempt.*has Manage Messages/);
  expect(textOf(await check(server.say('', { stickers: ['wave'] })))).toContain('ALLOWED');
  expect(textOf(await check(server.say('x'.repeat(4_000))))).toContain('ALLOWED');
  expect(await server.strikes('helper')).toBe(0);
});

it('is for moderators, and its words are for those who may change the lists', async () => {
  const server = await newServer();
  const id = server.say('hello there');
  expect(textOf(await check(id, 'member'))).toContain('You need');
  expect(await check(id, 'helper')).toMatchObject({
    components: [{ components: [{ label: 'Remove and strike' }, {}, {}] }],
    embeds: [{ title: expect.stringContaining('ALLOWED') }],
  });
  expect(textOf(await server.click(await check(id), 'Block a word', 'helper', true))).toContain('You need');
});
