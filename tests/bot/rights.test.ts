import { DEFAULT_SETTINGS, MEMBER_TESTS } from '@bleep/core';
import { textOf } from '@bleep/sandbox';
import { describe, expect, it } from 'vitest';
import { SWEAR, shareStack } from './harness';

const { newServer } = shareStack();

/** Only the bot and `viewers` can see it. */
function createPrivate(server, name, ...viewers) {
  const { id } = server.createChannel({ name });
  server.setOverwrite({ channel: name, deny: ['ViewChannel'] });
  for (const role of ['bot', ...viewers])
    server.setOverwrite({ channel: name, role, allow: ['ViewChannel'] });
  return id;
}

describe('a bypass role with no permission', () => {
  async function withBypassRole(settings) {
    const server = await newServer(settings);
    await server.run('addallowedrole', { role: 'Trusted' });
    return server;
  }

  it.for([
    ['ladder', { strikes: 1, action: 'kick' }, 'Kick Members'],
    ['swearaction', { action: 'delete_timeout' }, 'Timeout Members'],
    ['swearaction', { ban_for_slurs: true }, 'Ban Members'],
    ['autosetup', { preset: 'family' }, 'Timeout Members'],
  ])('brings no punishment nearer with /%s', async ([name, options, permission]) => {
    const server = await withBypassRole();
    const before = await server.config();
    expect(await server.ask(name, options, 'trusted')).toContain(`You need ${permission} or Manage Server`);
    expect(await server.config()).toEqual(before);
  });

  it('grades no word severe where that bans', async () => {
    const server = await withBypassRole({ ban_for_slurs: true });
    const add = (severity) => server.ask('addword', { words: 'zorblat', severity }, 'trusted');
    expect(await add('severe')).toContain('You need Ban Members');
    await add('strong');
    expect((await server.config()).word_severities).toEqual({ zorblat: 'strong' });
  });

  it('imports no file that widens its own rights', async () => {
    const server = await withBypassRole();
    for (const settings of [{ moderator_roles: [server.idOf({ role: 'Trusted' })] }, { log_excerpt: true }]) {
      const file = JSON.stringify({ format: 'bleep-config', version: 1, settings });
      expect(await server.ask('importconfig', { file }, 'trusted')).toContain('You need the Manage Server');
    }
  });

  it('does not undo its way to a punishment that an admin has set since', async () => {
    const server = await withBypassRole({ action_type: 'delete_timeout' });
    const file = JSON.stringify({
      format: 'bleep-config',
      version: 1,
      settings: { action_type: 'delete_only' },
    });
    const done = await server.click(
      await server.run('importconfig', { file }, 'trusted'),
      'Import',
      'trusted',
    );
    expect(textOf(await server.click(done, 'Undo', 'trusted'))).toContain('You need Timeout Members');
  });

  it('still changes the lists, and sets up without a timeout', async () => {
    const server = await withBypassRole();
    await server.run('addword', { words: 'zorblat' }, 'trusted');
    await server.run('autosetup', {}, 'trusted');
    expect(await server.config()).toMatchObject({
      custom_words: ['zorblat'],
      settings: { action_type: 'delete_only' },
    });
  });
});

it('gives no say over the server for a permission in one channel', async () => {
  const server = await newServer();
  server.setOverwrite({ channel: 'general', person: 'member', allow: ['ManageMessages'] });
  expect(await server.ask('warnings', { user: 'trusted' }, 'member')).toContain('You need');
});

it('lets nobody pardon or reset themselves', async () => {
  const server = await newServer();
  server.say(SWEAR);
  await server.entries(1);
  server.editMember({ person: 'member', roles: ['Moderator'] });
  expect(textOf(await server.click(server.posts('log')[0], 'Pardon', 'member'))).toContain('your own case');
  expect(await server.ask('resetwarnings', { user: 'member' }, 'member')).toContain('your own case');
  expect(await server.strikes()).toBe(1);
});

describe('an entry from a private channel', () => {
  const logged = (server) => JSON.stringify(server.posts('log'));

  it('shows neither place nor words in a log channel that everyone can read, even after a pardon', async () => {
    const server = await newServer({ log_excerpt: true });
    const ticket = createPrivate(server, 'ticket', 'Trusted');
    const thread = server.createThread({ author: 'trusted', name: 'hush', private: true }).id;
    server.say('my password, you bitch', { author: 'trusted', channel: 'ticket' });
    server.say('my password, you bitch', { author: 'trusted', channel: thread });
    await server.entries(2);
    await server.click(
      server.posts('log')[0],
      server.posts('log')[0].components[0].components[0].label,
      'outsider',
    );
    await expect.poll(() => logged(server)).toContain('Pardoned');
    expect(logged(server)).not.toMatch(new RegExp(`password|bitch|ticket|${ticket}|${thread}`));
    expect(await server.ask('stats', {}, 'member')).not.toContain('bitch');
  });

  it.for([{ role: 'Trusted' }, { person: 'trusted' }])(
    'is one too when only %j is shut out of it',
    async (who) => {
      const server = await newServer();
      server.setOverwrite({ channel: 'general', deny: ['ViewChannel'], ...who });
      server.say('you bitch');
      await server.entries(1);
      expect(logged(server)).not.toContain('bitch');
    },
  );

  it.for([
    ['moderator', false],
    ['trusted', true],
  ])(
    'with %s shut out of it by name, is whole in the moderators’ log channel: %s',
    async ([person, isWhole]) => {
      const server = await newServer();
      await server.set({ log_channel_id: createPrivate(server, 'staff', 'Moderator') });
      server.setOverwrite({ channel: 'general', deny: ['ViewChannel'], person });
      server.say('you bitch');
      await server.entries(1);
      expect(JSON.stringify(server.posts('staff')).includes('bitch')).toBe(isWhole);
    },
  );

  it('is whole in a log channel whose readers can all view it', async () => {
    const server = await newServer({ log_excerpt: true });
    const ticket = createPrivate(server, 'ticket', 'Trusted', 'Moderator');
    await server.set({ log_channel_id: createPrivate(server, 'staff', 'Moderator') });
    server.say('my password, you bitch', { author: 'trusted', channel: 'ticket' });
    await server.entries(1);
    expect(JSON.stringify(server.posts('staff'))).toMatch(new RegExp(`password.*${ticket}.*bitch`));
  });
});

describe('a member', () => {
  it('lists the blocked words, and is shown no allowed word, pattern or exemption', async () => {
    const server = await newServer({ notify_by_dm: true });
    await server.run('addword', { words: 'zorblat' });
    await server.run('allowword', { words: 'quuxle' });
    await server.run('addpattern', { pattern: 'quu+xo' });
    expect(await server.ask('listwords', {}, 'member')).toContain('zorblat');
    for (const list of ['allowed', 'patterns']) {
      expect(await server.ask('listwords', { list }, 'member')).not.toContain('quu');
      expect(await server.ask('listwords', { list }, 'helper')).toContain('quu');
    }
    expect(await server.ask('listroles', {}, 'helper')).toContain('No role bypasses');
    server.say('quuuxo');
    await server.entries(1);
    expect(server.posts('dm', 'member').at(-1).content).toContain("one of the server's patterns");
    expect(await server.ask('stats', {}, 'member')).not.toContain('quu');
  });

  it('gets a bare verdict from /testswear, so many times', async () => {
    const server = await newServer();
    const test = (message, options) => server.ask('testswear', { message, ...options }, 'member');
    expect(await test('hello', { user: 'helper' })).toContain('You need');
    expect(await test(SWEAR)).toBe('❌ Message would be BLOCKED');
    for (let count = 1; count < MEMBER_TESTS.count; count++)
      expect(await test('Scunthorpe')).toBe('✅ Message would be ALLOWED');
    expect(await test('Scunthorpe')).toContain('Try again later');
    expect(await server.ask('testswear', { message: 'Scunthorpe' }, 'helper')).toContain('was spared');
  });

  it('gets no link preview in a repost without Embed Links', async () => {
    const responses = { ...DEFAULT_SETTINGS.responses, strong: { message: 'censor', strikes: 1 } };
    const server = await newServer({ responses });
    server.editRole({ role: 'bot', grant: ['ManageWebhooks'] });
    server.setOverwrite({ channel: 'general', person: 'member', deny: ['EmbedLinks'] });
    server.setOverwrite({ channel: 'general', person: 'trusted', allow: ['EmbedLinks'] });
    for (const [index, author] of ['member', 'trusted'].entries()) {
      server.say('shit, see https://example.com', { author });
      await server.entries(index + 1);
    }
    const reposts = server.messages({ viewer: 'outsider' }).filter(({ content }) => content.includes('███'));
    expect(reposts.map(({ flags }) => flags)).toEqual([4, 0]);
  });
});
