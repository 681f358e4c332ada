import { COMMANDS, DEFAULT_SETTINGS } from '@bleep/core';
import { textOf } from '@bleep/sandbox';
import { describe, expect, it } from 'vitest';
import { SWEAR, shareStack } from './harness';

const { stack, newServer } = shareStack();

describe('/autosetup', () => {
  const logChannels = (server) => server.guild().channels.filter(({ name }) => name === 'bleep-log');

  it('makes one private log channel that works, and a second run changes nothing', async () => {
    const server = await newServer({ log_channel_id: null });
    const answers = await Promise.all([server.ask('autosetup'), server.ask('autosetup', {}, 'outsider')]);
    expect(answers.map((text) => text.split('\n')[0]).sort()).toEqual(['Nothing to change', 'Setup done']);
    const [channel, ...others] = logChannels(server);
    expect([channel.viewers.sort(), others]).toEqual([['bleep', 'helper', 'moderator', 'outsider'], []]);
    expect((await server.config()).settings).toMatchObject({
      log_channel_id: channel.id,
      action_type: 'delete_timeout',
    });
    server.say(SWEAR);
    await server.entries(1);
    expect(server.posts('bleep-log')).toHaveLength(1);
  });

  it("lists what is missing, and keeps an admin's choices", async () => {
    const server = await newServer({ log_channel_id: null, strictness: 'mild', enabled: false });
    server.editRole({ role: 'bot', revoke: ['ManageChannels', 'ManageMessages'] });
    const text = await server.ask('autosetup');
    for (const part of ['lacks Manage Channels', 'lacks Manage Messages', 'The filter is off'])
      expect(text).toContain(part);
    expect([logChannels(server), (await server.config()).settings.action_type]).toEqual([[], 'delete_only']);
  });
});

describe('settings', () => {
  it('changes settings of every kind through /swearaction, /toggle and /setlogchannel', async () => {
    const server = await newServer({ log_channel_id: null });
    const same = {
      timeout_after_swears: 2,
      timeout_minutes: 60,
      kick_after_swears: 4,
      strictness: 'mild',
      built_in_list: false,
      log_only: true,
      strike_expiry: 'days',
      strike_expiry_days: 7,
      notify_in_channel: false,
      notify_by_dm: true,
      scan_nicknames: true,
      automod_sync: true,
      export_schedule: 'weekly',
    };
    await server.run('swearaction', {
      ...same,
      action: 'delete_timeout_kick',
      categories: 'Slur, harm',
      export_channel: 'log',
    });
    await server.run('toggle');
    await server.run('setlogchannel', { channel: 'log' });
    const log = server.idOf({ channel: 'log' });
    const changed = {
      ...same,
      action_type: 'delete_timeout_kick',
      categories: ['slur', 'harm'],
      enabled: false,
      log_channel_id: log,
      export_channel_id: log,
    };
    expect((await server.config()).settings).toEqual({ ...DEFAULT_SETTINGS, ...changed });
    for (const [key, value] of Object.entries(changed)) expect(value, key).not.toEqual(DEFAULT_SETTINGS[key]);
    expect(await server.ask('toggle', { enabled: false })).toContain('already off');
    expect(JSON.stringify(await stack().core.config.history(server.id))).toContain(
      '"name":"moderator","via":"chat"',
    );
  });

  it('refuses what core refuses, and shows the settings when given nothing', async () => {
    const server = await newServer();
    expect(
      await server.ask('swearaction', { action: 'delete_timeout_kick', kick_after_swears: 3 }),
    ).toContain('must be higher');
    expect(await server.ask('swearaction', { categories: 'rude' })).toContain('is not one of the categories');
    expect(await server.ask('swearaction')).toMatch(/Current settings.*Delete only/s);
  });

  it('answers late but in time when Discord is slow to say what is missing', async () => {
    const server = await newServer();
    stack().sandbox.failRequests({ status: 429, retryAfter: 3.5, method: 'GET', path: `${server.id}/roles` });
    expect(await server.run('swearaction', { timeout_minutes: 9 })).toMatchObject({
      flags: 64,
      embeds: [{ title: 'Settings saved' }],
    });
  });
});

describe('export and import', () => {
  const offer = (server, content, encoding) =>
    server.run('importconfig', { file: { filename: 'config.json', content, encoding } });
  const config = (fields) => JSON.stringify({ format: 'bleep-config', version: 1, ...fields });

  it('carries a configuration to another server, after showing it and taking a backup', async () => {
    const [from, to] = [await newServer({ timeout_minutes: 42 }), await newServer()];
    await from.run('addword', { words: 'zorblät' });
    await from.run('addallowedrole', { role: 'Trusted' });
    const [{ text }] = (await from.run('exportconfig')).attachments;
    expect(JSON.parse(text)).toMatchObject({ version: 1, custom_words: ['zorblät'] });

    const preview = await offer(to, Buffer.from(`\ufeff${text}`, 'utf16le').toString('base64'), 'base64');
    expect(textOf(preview)).toContain('5 → 42');
    expect(textOf(preview)).toContain(`lacks them: role ${from.idOf({ role: 'Trusted' })}`);
    expect((await to.config()).custom_words).toEqual([]);
    const answers = await Promise.all([to.click(preview, 'Import'), to.click(preview, 'Import')]);
    expect(answers.map(textOf).join()).toMatch(/Configuration imported/);
    expect(await to.config()).toMatchObject({
      custom_words: ['zorblät'],
      bypass_roles: [],
      settings: { timeout_minutes: 42 },
    });
    expect(await stack().core.transfer.listBackups([to.id])).toHaveLength(1);
    expect(textOf(await offer(to, text))).toContain('changes nothing');
  });

  it('asks again when the server changed after the preview', async () => {
    const server = await newServer();
    const preview = await offer(server, config({ custom_words: ['zorblat'] }));
    await server.run('addword', { words: 'quux' });
    const again = await server.click(preview, 'Import');
    expect(textOf(again)).toMatch(/has changed since.*removed 1 \(quux\)/s);
    expect((await server.config()).custom_words).toEqual(['quux']);
    await server.click(again, 'Import');
    expect((await server.config()).custom_words).toEqual(['zorblat']);
  });

  it.for([
    ['not valid JSON', '{"format":'],
    ['Upgrade it first', config({ version: 2 })],
    ['from 1 to 1440', config({ custom_words: ['zorblat'], settings: { timeout_minutes: 0 } })],
  ])('refuses a file: %s', async ([cause, content]) => {
    const server = await newServer();
    expect(await offer(server, content)).toMatchObject({
      content: expect.stringContaining(cause),
      components: [],
    });
  });
});

describe('finding out', () => {
  it('/testswear names the word, the layer and the exemption, and counts nothing', async () => {
    const server = await newServer();
    const test = (options, author) => server.ask('testswear', { message: SWEAR, ...options }, author);
    expect(await test({ user: 'member' })).toContain(
      '**f.u.c.k** matched **fuck** in the variant layer (swearing, strong). It is a listed word with separators',
    );
    expect(await test({}, 'helper')).toContain('has Manage Messages');
    expect(await test({ user: 'member' })).not.toContain('Exempt');
    expect(await test({ message: 'a classic from Scunthorpe' })).toMatch(
      /✅ Message would be ALLOWED.*\*\*Scunthorpe\*\* was spared .* ordinary word or name/s,
    );
    expect(await test({ message: 'f*u*c*k '.repeat(500) })).toContain('more');
    await server.run('addchannel', { channel: 'general' });
    expect(await test({ user: 'member' })).toContain(`<#${server.idOf({ channel: 'general' })}> is exempt`);
    await server.run('removechannel', { channel: 'general' });
    await server.set({ log_only: true });
    expect(await test({ user: 'member' })).toContain('Log-only mode');
    await server.entries(0);
  });

  it('/help explains every command', async () => {
    const server = await newServer();
    const overview = await server.ask('help');
    for (const { name, usage } of COMMANDS) {
      expect(overview).toContain(`\`/${name}\``);
      expect(await server.ask('help', { command: `/${name}` })).toContain(usage);
    }
    expect(await server.ask('help', { command: 'nope' })).toContain('There is no /nope');
  });

  it('/debug_timeout says what stands in the way, and does nothing', async () => {
    const server = await newServer();
    const check = (options) => server.ask('debug_timeout', options, 'outsider');
    expect(await check({})).toContain("the server's owner");
    expect(await check({ user: 'moderator' })).toContain('The role Moderator is not below');
    expect(await check({ user: 'owner' })).toContain('not in this server');
    server.editRole({ role: 'bot', revoke: ['KickMembers'] });
    expect(await check({ user: 'member' })).toMatch(/timeout would work.*lacks Kick Members/s);
    expect(server.member().timeoutUntil).toBeNull();
  });

  it('/stats and /warnings count strikes until they are reset or lapse', async () => {
    const server = await newServer({
      strike_expiry: 'days',
      strike_expiry_days: 2,
      notify_in_channel: false,
    });
    for (const author of ['member', 'member', 'trusted']) server.say(SWEAR, { author });
    await server.entries(3);
    expect(await server.ask('stats', { range: '7d' })).toMatch(/\|\|fuck\|\| \(3\).*Members involved\n2/s);
    expect(await server.ask('resetwarnings', { user: 'member' })).toContain('Removed 2 strikes');
    expect([await server.strikes(), await server.strikes('trusted')]).toEqual([0, 1]);
    stack().clock.aheadMs += 3 * 86_400_000;
    expect(await server.ask('warnings', {}, 'trusted')).toContain('0 strikes');
  });
});

it("stores feedback, forwards it to the operator's channel as text, and limits it", async () => {
  const [server, operator] = [await newServer(), await newServer()];
  await stack().restartBot(undefined, { feedbackChannelId: operator.idOf({ channel: 'log' }) });
  await server.run('feedback', {}, 'member');
  await stack().sandbox.submitModal({
    author: 'member',
    fields: { Subject: 'Idea', Feedback: '@everyone [see](x)' },
  });
  await expect
    .poll(() => operator.posts('log').map(textOf).join())
    .toContain('Feedback: Idea\n@everyone \\[see\\](x)');

  const send = () => server.ask('quickfeedback', { message: '*'.repeat(4_000) }, 'member');
  for (let sent = 1; sent < 10; sent++) await send();
  expect(await send()).toContain('10 times an hour');
  await expect.poll(() => operator.posts('log')).toHaveLength(10);
  expect(await stack().database.sql`select from feedback where guild_id = ${server.id}`).toHaveLength(10);
});
