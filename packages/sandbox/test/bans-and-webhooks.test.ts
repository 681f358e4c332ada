import { expect, test } from 'vitest';
import { openSandbox } from './support';

test('a ban needs its permission and a higher role, keeps its first reason, and keeps the person out', async () => {
  const { sandbox, api, guild } = await openSandbox();
  const banOf = (person) => `${guild}/bans/${sandbox.idOf({ person })}`;
  const codes = async (method, ...people) =>
    (
      await Promise.all(people.map((person) => api(method, banOf(person), method === 'GET' ? undefined : {})))
    ).map(({ code }) => code);
  expect(await codes('PUT', 'owner', 'moderator', 'outsider')).toEqual([50013, 50013, undefined]);
  expect([await codes('GET', 'member'), await codes('DELETE', 'member')]).toEqual([[10026], [10026]]);

  sandbox.ban({ person: 'trusted', reason: 'Spam' });
  await codes('PUT', 'trusted');
  expect((await api('GET', banOf('trusted'))).json.reason).toBe('Spam');

  const { id } = sandbox.sendMessage({ author: 'member', content: 'x' });
  expect((await api('PUT', banOf('member'), { delete_message_seconds: 604_801 })).code).toBe(50035);
  await api('PUT', banOf('member'), { delete_message_seconds: 60 });
  expect(sandbox.message({ messageId: id }).deleted).toBe(true);
  expect(() => sandbox.sendMessage({ author: 'member', content: 'x' })).toThrow('is banned');
  expect(() => sandbox.join({ person: 'member' })).toThrow('is banned');

  sandbox.editRole({ role: 'bot', revoke: ['BanMembers'] });
  expect(await codes('DELETE', 'member')).toEqual([50013]);
});

test("a webhook has Discord's rules for names, length, pings, threads and forums", async () => {
  const { sandbox, api, general } = await openSandbox();
  const create = (path, name = 'Relay') => api('POST', `${path}/webhooks`, { name });
  const poster =
    ({ json: { id, token } }) =>
    (body, query = '?wait=true') =>
      api('POST', `/webhooks/${id}/${token}${query}`, { content: 'x', ...body }, '');
  expect((await create(general, 'My Discord')).code).toBe(50035);
  const post = poster(await create(general));

  const member = sandbox.idOf({ person: 'member' });
  const { json } = await post({ content: `<@${member}> @everyone`, username: 'Sam' });
  expect(json).toMatchObject({
    author: { id: json.webhook_id, username: 'Sam' },
    application_id: sandbox.clientId,
  });
  expect(sandbox.message({ messageId: json.id }).pings).toEqual([member]);
  expect((await post({}, '')).status).toBe(204);
  for (const body of [{ username: 'cLyde' }, { username: 'here' }, { content: 'x'.repeat(2_001) }])
    expect((await post(body)).code).toBe(50035);

  const thread = sandbox.createThread({ author: 'member', channel: 'forum', name: 'Help' }).id;
  const inForum = poster(await create(`/channels/${sandbox.idOf({ channel: 'forum' })}`));
  const answers = [
    await create(`/channels/${thread}`),
    await inForum({}),
    await post({}, `?thread_id=${thread}`),
  ];
  expect(answers.map(({ code }) => code)).toEqual([50024, 220001, 10003]);
  expect((await inForum({}, `?wait=true&thread_id=${thread}`)).json.channel_id).toBe(thread);

  sandbox.deleteWebhook({ webhook: json.webhook_id });
  expect((await post({})).code).toBe(10015);
  sandbox.setOverwrite({ channel: 'general', deny: ['ManageWebhooks'] });
  expect((await create(general)).code).toBe(50013);
});
