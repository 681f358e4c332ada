import { describe, expect, test } from 'vitest';
import { contractViolations, openApiFile } from '../src/contract';
import { openSandbox } from './support';

const inDays = (days: number) => ({
  communication_disabled_until: new Date(Date.now() + days * 86_400_000).toISOString(),
});

describe('permissions', () => {
  test('deleting obeys overwrites, from @everyone up to the member', async () => {
    const { sandbox, api, general } = await openSandbox();
    const remove = async () => {
      const { id } = sandbox.sendMessage({ author: 'owner', content: 'x' });
      return (await api('DELETE', `${general}/messages/${id}`)).code;
    };
    const channel = 'general';
    sandbox.setOverwrite({ channel, deny: ['ManageMessages'] });
    expect(await remove()).toBe(50013);
    sandbox.setOverwrite({ channel, role: 'bot', allow: ['ManageMessages'] });
    expect(await remove()).toBeUndefined();
    sandbox.setOverwrite({ channel, person: 'bot', deny: ['ViewChannel'] });
    expect(await remove()).toBe(50001);
  });

  test('a thread follows its channel, and needs its own permission to write', async () => {
    const { sandbox, api } = await openSandbox();
    const { id } = sandbox.createThread({ author: 'member', name: 'Plans' });
    sandbox.setOverwrite({ channel: 'general', deny: ['SendMessages'] });
    expect((await api('POST', `/channels/${id}/messages`, { content: 'x' })).status).toBe(200);
    sandbox.setOverwrite({ channel: 'general', deny: ['SendMessagesInThreads'] });
    expect((await api('POST', `/channels/${id}/messages`, { content: 'x' })).code).toBe(50013);
  });

  test('the owner and higher roles are out of reach, and administrators cannot be timed out', async () => {
    const { sandbox, api, memberPath } = await openSandbox();
    for (const person of ['owner', 'moderator']) {
      expect((await api('PATCH', memberPath(person), inDays(1))).code).toBe(50013);
      expect((await api('PATCH', memberPath(person), { nick: 'x' })).code).toBe(50013);
      expect((await api('DELETE', memberPath(person))).code).toBe(50013);
    }
    sandbox.editRole({ role: 'Trusted', grant: ['Administrator'] });
    expect((await api('PATCH', memberPath('trusted'), inDays(1))).code).toBe(50013);
    expect((await api('DELETE', memberPath('trusted'))).status).toBe(204);
    expect((await api('DELETE', memberPath('trusted'))).code).toBe(10007);
  });

  test('of two roles at one position the older is higher', async () => {
    const { sandbox, api, memberPath } = await openSandbox();
    sandbox.createRole({ name: 'Newer', position: 2 });
    sandbox.editMember({ person: 'member', roles: ['Newer'] });
    expect((await api('DELETE', memberPath('member'))).status).toBe(204);
  });

  test('a new channel cannot grant what the bot lacks, and AutoMod needs Manage Server', async () => {
    const { sandbox, api, guild } = await openSandbox();
    const permission_overwrites = [{ id: sandbox.idOf(), type: 0, allow: '32' }];
    expect((await api('POST', `${guild}/channels`, { name: 'x', permission_overwrites })).code).toBe(50013);
    expect((await api('GET', `${guild}/auto-moderation/rules`)).code).toBe(50013);
    expect((await api('GET', `/guilds/${sandbox.idOf({ guild: 'Fresh Start' })}`)).code).toBe(10004);
    expect((await api('GET', guild, undefined, 'Bot wrong')).status).toBe(401);
  });

  test('a DM is refused when closed, and after a kick', async () => {
    const { sandbox, api, memberPath } = await openSandbox();
    const { json } = await api('POST', '/users/@me/channels', {
      recipient_id: sandbox.idOf({ person: 'member' }),
    });
    const send = async () => (await api('POST', `/channels/${json.id}/messages`, { content: 'x' })).code;
    sandbox.editPerson({ person: 'member', closedDms: true });
    expect(await send()).toBe(50007);
    await api('DELETE', memberPath('member'));
    expect(await send()).toBe(50278);
  });
});

describe('limits', () => {
  const x = (length: number) => 'x'.repeat(length);
  const row = (...ids: string[]) => ({
    type: 1,
    components: ids.map((custom_id) => ({ type: 2, style: 1, label: 'x', custom_id })),
  });

  test.for([
    ['2,000 emoji', { content: '😀'.repeat(2000) }, undefined],
    ['2,001 characters', { content: x(2001) }, 50035],
    ['nothing', { content: ' ' }, 50006],
    ['a long field', { embeds: [{ fields: [{ name: 'x', value: x(1025) }] }] }, 50035],
    ['an empty field', { embeds: [{ fields: [{ name: 'x', value: '' }] }] }, 50035],
    ['6,001 characters of embeds', { embeds: [{ description: x(3000) }, { description: x(3001) }] }, 50035],
    ['six buttons in a row', { components: [row(...'abcdef')] }, 50035],
    ['one custom id twice', { components: [row('a'), row('a')] }, 50035],
    ['a long custom id', { components: [row(x(101))] }, 50035],
  ] as const)('a message of %s', async ([, body, code]) => {
    const { api, general } = await openSandbox();
    expect((await api('POST', `${general}/messages`, body)).code).toBe(code);
  });

  test('a bulk delete takes 2 to 100 different, recent ids', async () => {
    const { sandbox, api, general } = await openSandbox();
    const { id } = sandbox.sendMessage({ author: 'member', content: 'x' });
    const code = async (messages: string[]) =>
      (await api('POST', `${general}/messages/bulk-delete`, { messages })).code;
    expect([await code([id]), await code([id, id]), await code([id, sandbox.idOf()])]).toEqual([
      50016, 50035, 50034,
    ]);
    expect(sandbox.actions()).toEqual([]);
  });

  test('a timeout lasts 28 days at most, and a script waits it out unless strict', async () => {
    const { sandbox, api, memberPath } = await openSandbox();
    expect((await api('PATCH', memberPath('member'), inDays(28.1))).code).toBe(50035);
    expect((await api('PATCH', memberPath('member'), inDays(27.9))).status).toBe(200);
    expect(() => sandbox.sendMessage({ author: 'member', content: 'x', strict: true })).toThrow('timed out');
    sandbox.sendMessage({ author: 'member', content: 'x' });
    expect((await api('GET', memberPath('member'))).json.communication_disabled_until).toBeNull();
  });

  const option = (name: string, required: boolean) => ({ type: 3, name, description: 'x', required });
  test.for([
    [{ name: 'debug_timeout' }, 200],
    [{ name: 'Upper' }, 400],
    [{ description: x(101) }, 400],
    [{ options: [option('a', false), option('b', true)] }, 400],
  ] as const)('registering %j gets %i', async ([fields, status]) => {
    const { sandbox, api } = await openSandbox();
    const commands = [{ name: 'x', description: 'x', ...fields }];
    expect((await api('PUT', `/applications/${sandbox.clientId}/commands`, commands)).status).toBe(status);
  });

  test('a guild takes six keyword rules of 1,000 keywords', async () => {
    const { sandbox, api, guild } = await openSandbox({ botPermissions: ['ManageGuild'] });
    const create = async (keyword_filter: string[]) => {
      const rule = { name: 'x', event_type: 1, trigger_type: 1, actions: [{ type: 1 }] };
      return (
        await api('POST', `${guild}/auto-moderation/rules`, { ...rule, trigger_metadata: { keyword_filter } })
      ).status;
    };
    expect([await create([x(61)]), await create(Array(1001).fill('x')), await create(['x'])]).toEqual([
      400, 400, 200,
    ]);
    for (const name of 'abcde') sandbox.createAutoModRule({ name, keywords: [name] });
    expect(await create(['x'])).toBe(400);
  });

  test('mentions notify unless the message forbids it', async () => {
    const { sandbox, api, general } = await openSandbox();
    const id = sandbox.idOf({ person: 'member' });
    const content = `@everyone <@${id}>`;
    await api('POST', `${general}/messages`, { content });
    await api('POST', `${general}/messages`, { content, allowed_mentions: { parse: [] } });
    expect(sandbox.actions().map(({ pings }) => pings)).toEqual([[id, 'everyone'], []]);
  });
});

describe('rate limits and failures', () => {
  test('a route has an allowance for each channel, and says so in its headers', async () => {
    const { sandbox, api, memberPath } = await openSandbox({ rateLimits: { routes: 0.1 } });
    const first = await api('PATCH', memberPath('member'), { nick: 'a' });
    expect(Object.fromEntries(first.headers)).toMatchObject({
      'x-ratelimit-limit': '1',
      'x-ratelimit-remaining': '0',
    });
    const second = await api('PATCH', memberPath('trusted'), { nick: 'b' });
    expect(second).toMatchObject({ status: 429, json: { global: false, retry_after: expect.any(Number) } });
    const elsewhere = `/guilds/${sandbox.idOf({ guild: 'Other Place' })}/members/${sandbox.clientId}`;
    expect((await api('PATCH', elsewhere, {})).status).toBe(200);
  });

  test('the global limit spans routes', async () => {
    const { api, guild, general } = await openSandbox({ rateLimits: { global: 1 } });
    const answers = await Promise.all(
      [guild, general, guild, general, guild, general].map((path) => api('GET', path)),
    );
    expect(answers.find(({ status }) => status === 429)?.headers.get('x-ratelimit-global')).toBe('true');
  });

  test('an ordered failure can come before or after the effect', async () => {
    const { sandbox, api, general } = await openSandbox();
    const send = async () => (await api('POST', `${general}/messages`, { content: 'x' })).status;
    sandbox.failRequests({ status: 502, path: '/messages$' });
    sandbox.failRequests({ status: 500, method: 'POST', afterEffect: true });
    expect([await send(), await send(), await send()]).toEqual([502, 500, 200]);
    expect(sandbox.messages()).toHaveLength(2);
  });
});

describe.skipIf(!openApiFile)('the contract checker (needs DISCORD_OPENAPI)', () => {
  test('accepts refusals, and names a wrong route, request and answer', async () => {
    const { sandbox, api, general } = await openSandbox({ rateLimits: { routes: 0.1 } });
    await api('GET', '/channels/1');
    await api('POST', `${general}/messages`, { content: '' });
    await api('POST', `${general}/messages`, { content: 'x' });
    expect(contractViolations(sandbox.requests())).toEqual([]);

    const exchange = { at: 0, method: 'POST', path: `${general}/messages`, query: {}, status: 200 };
    expect(
      contractViolations([
        { ...exchange, path: '/nothing' },
        { ...exchange, query: { wait: 'true' }, body: { content: 1 }, response: {} },
      ]),
    ).toEqual([
      'POST /nothing: Discord has no such route',
      'POST /channels/:id/messages: unknown query parameter wait',
      expect.stringContaining('request: data/content must be string'),
      expect.stringContaining('answer: data must have required property'),
    ]);
  });
});

describe('history', () => {
  test('comes newest first, and is empty without Read Message History', async () => {
    const { sandbox, api, general } = await openSandbox();
    const ids = ['a', 'b', 'c', 'd'].map((content) => sandbox.sendMessage({ author: 'member', content }).id);
    const read = async (query) =>
      (await api('GET', `${general}/messages?${query}`)).json.map(({ content }) => content);
    expect(await read(`after=${ids[0]}&limit=2`)).toEqual(['c', 'b']);
    expect(await read(`before=${ids[3]}&limit=2`)).toEqual(['c', 'b']);
    expect((await api('GET', general)).json.last_message_id).toBe(ids[3]);
    sandbox.setOverwrite({ channel: 'general', role: 'bot', deny: ['ReadMessageHistory'] });
    expect(await read('limit=100')).toEqual([]);
  });

  test('of archived threads is listed by their channel', async () => {
    const { sandbox, api, general } = await openSandbox();
    const [archived] = ['archived', 'open'].map(
      (name) => sandbox.createThread({ author: 'member', name }).id,
    );
    sandbox.editThread({ thread: archived, archived: true });
    const { json } = await api('GET', `${general}/threads/archived/public`);
    expect([json.threads.map(({ name }) => name), json.has_more]).toEqual([['archived'], false]);
  });
});
