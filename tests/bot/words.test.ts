import { ADMIN } from '@bleep/core/testing';
import { textOf } from '@bleep/sandbox';
import { describe, expect, it } from 'vitest';
import { shareStack } from './harness';

const { stack, newServer } = shareStack();
const addMany = (server, words) => stack().core.config.addWords(server.id, 'blocked', words, ADMIN);
const blocked = async (server) => (await server.config()).custom_words.toSorted();

it('takes commas, spaces and curly quotes, and blocks from the next message', async () => {
  const server = await newServer();
  await server.run('addword', { words: 'Zorblat,quux “free nitro”' });
  expect(await server.ask('addword', { words: 'quux' })).toContain('These words already exist: quux');
  expect(await blocked(server)).toEqual(['free nitro', 'quux', 'zorblat']);
  server.say('get FREE n1tro here');
  expect(await server.entries(1)).toMatchObject([{ blocked_words: ['free nitro'] }]);
});

it('refuses bad input by its cause, and loses nothing', async () => {
  const server = await newServer();
  expect(await server.ask('addword', { words: `fine ${'x'.repeat(101)}` })).toContain(
    'longer than 100 characters',
  );
  expect(await server.ask('addword', { words: 'fine "never closed' })).toContain('quote is never closed');
  expect(await server.ask('addword', { words: ', ,' })).toContain('at least one word');
  await addMany(
    server,
    Array.from({ length: 10_000 }, (_, index) => `word${index}`),
  );
  expect(await server.ask('addword', { words: 'fine' })).toContain('the limit is 10,000');
  expect(await blocked(server)).toHaveLength(10_000);
});

it('warns of ordinary words, and offers to allow them', async () => {
  const server = await newServer();
  const answer = await server.run('addword', { words: '*ass*' });
  expect(textOf(answer)).toMatch(/\\\*ass\\\* also blocks [\d,]+ ordinary words.*\bclass\b/);
  expect(await server.ask('testswear', { message: 'class' })).toContain('BLOCKED');
  await server.click(answer, answer.components[0].components[0].label);
  expect(await server.ask('testswear', { message: 'class' })).toMatch(/ALLOWED\nThe allow list let through/);
  await server.run('unallowword', { words: 'class' });
  expect(await server.ask('testswear', { message: 'class' })).toContain('BLOCKED');
});

it('suggests entries to managers, and each suggestion removes its entry', async () => {
  const server = await newServer();
  await addMany(server, ['free nitro', 'nitrous', 'zorblat', 'fuck']);
  const suggest = async (words, author = 'moderator') =>
    (await server.autocomplete({ author, name: 'removeword', focused: 'words', options: { words } })).map(
      ({ value }) => value,
    );
  expect(await suggest('NIT')).toEqual(['nitrous', 'free nitro']);
  expect(await suggest('zorblat, free')).toEqual(['zorblat, "free nitro"']);
  expect(await suggest('', 'member')).toEqual([]);
  await server.run('removeword', { words: 'free nitro' });
  await addMany(server, ['*shit*']);
  expect(await server.ask('removeword', { words: '*shit*' })).not.toContain('Still blocked');
  expect(await server.ask('removeword', { words: 'fuck zorblat' })).toContain(
    'Still blocked by the built-in list or another entry: fuck.',
  );
  expect(await blocked(server)).toEqual(['nitrous']);
});

it('pages a long list, with every entry shown once and as text', async () => {
  const server = await newServer();
  const words = Array.from({ length: 220 }, (_, index) => `w${index}${index % 3 ? '' : '_|'.repeat(45)}`);
  await addMany(server, words);
  let page = await server.run('listwords', {}, 'member');
  const shown = [];
  for (;;) {
    shown.push(...page.embeds[0].description.split('\n')[0].split(', '));
    if (page.components[0].components.find(({ label }) => label === 'Next').disabled) break;
    page = await server.click(page, 'Next', 'member');
  }
  expect(shown).toEqual(words.toSorted().map((word) => word.replace(/[_|]/g, '\\$&')));

  await stack().core.config.clearWords(server.id, 'blocked', ADMIN);
  expect(textOf(await server.click(page, 'Previous', 'member'))).toContain('Blocked words (0)');
});

describe('/clearwords', () => {
  async function asked() {
    const server = await newServer();
    await addMany(server, ['zorblat', 'quux']);
    return [server, await server.run('clearwords')];
  }

  it('clears only when confirmed, and can undo it', async () => {
    const [server, question] = await asked();
    expect(textOf(question)).toContain('remove all 2 blocked words?');
    expect((await server.click(question, 'Cancel')).components).toEqual([]);
    expect(await blocked(server)).toHaveLength(2);
    const cleared = await server.click(await server.run('clearwords'), 'Clear all');
    expect(textOf(cleared)).toContain('All blocked words have been cleared!');
    expect(await blocked(server)).toEqual([]);
    await server.click(cleared, 'Undo');
    expect(await blocked(server)).toHaveLength(2);
  });

  it('refuses another person, a lost right and a late click', async () => {
    const [server, question] = await asked();
    const press = async (author) => textOf(await server.click(question, 'Clear all', author, true));
    expect(await press('member')).toContain('You need');
    expect(await press('outsider')).toContain('Only whoever ran the command');
    server.editMember({ person: 'moderator', roles: [] });
    expect(await press('moderator')).toContain('You need');
    server.editMember({ person: 'moderator', roles: ['Moderator'] });
    stack().clock.aheadMs += 11 * 60_000;
    expect(await press('moderator')).toContain('expired');
    expect(await blocked(server)).toHaveLength(2);
  });
});
