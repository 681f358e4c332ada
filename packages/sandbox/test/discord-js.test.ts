import { once } from 'node:events';
import { ChannelType, GatewayIntentBits as Intent, type TextChannel } from 'discord.js';
import { expect, test } from 'vitest';
import { FILTER_INTENTS, openSandbox } from './support';

test('a client reads a message, deletes it, times its author out and kicks them', async () => {
  const { sandbox, connect } = await openSandbox();
  const client = await connect();
  const arrival = once(client, 'messageCreate');
  const { id } = sandbox.sendMessage({ author: 'member', content: 'hello' });
  const [message] = await arrival;
  expect(message.content).toBe('hello');
  await message.delete();
  await message.member.timeout(60_000, 'too cheerful: 100% & ünïcode');
  await message.author.send('Goodbye');
  await message.member.kick();

  const userId = sandbox.idOf({ person: 'member' });
  expect(sandbox.actions()).toMatchObject([
    { type: 'delete', messageId: id, userId },
    { type: 'timeout', userId, reason: 'too cheerful: 100% & ünïcode' },
    { type: 'send', userId, content: 'Goodbye' },
    { type: 'kick', userId },
  ]);
  expect(() => sandbox.sendMessage({ author: 'member', content: 'hi', strict: true })).toThrow('was kicked');
  expect(sandbox.sendMessage({ author: 'member', content: 'I am back' }).id).toMatch(/^\d+$/);
});

test('every place that holds text reaches the client', async () => {
  const { sandbox, connect } = await openSandbox();
  const client = await connect();
  const send = async (fields: object) => {
    const arrival = once(client, 'messageCreate');
    sandbox.sendMessage({ author: 'member', ...fields });
    return (await arrival)[0];
  };
  const file = await send({ attachments: [{ filename: 'a.txt', content: 'inside', description: 'alt' }] });
  expect(file.attachments.first()).toMatchObject({ name: 'a.txt', description: 'alt' });
  expect(await (await fetch(file.attachments.first().url)).text()).toBe('inside');
  expect((await send({ stickers: ['wave'] })).stickers.first().name).toBe('wave');
  expect((await send({ poll: { question: 'Tea?', answers: ['Yes'] } })).poll.question.text).toBe('Tea?');
  expect((await send({ forward: { content: 'passed on' } })).messageSnapshots.first().content).toBe(
    'passed on',
  );
  expect((await send({ content: 'yes', replyTo: file.id })).reference.messageId).toBe(file.id);

  const unfurled = once(client, 'messageUpdate');
  sandbox.addLinkPreview({ messageId: file.id, title: 'A page' });
  expect((await unfurled)[1].editedTimestamp).toBeNull();
  const edited = once(client, 'messageUpdate');
  sandbox.editMessage({ messageId: file.id, content: 'changed' });
  expect((await edited)[1]).toMatchObject({ content: 'changed', editedTimestamp: expect.any(Number) });

  const posted = Promise.all([once(client, 'threadCreate'), once(client, 'messageCreate')]);
  sandbox.createThread({ author: 'member', channel: 'forum', name: 'A title', content: 'first' });
  const [[thread, isNew], [first]] = await posted;
  expect([thread.name, isNew, first.id]).toEqual(['A title', true, thread.id]);

  const hooked = once(client, 'messageCreate');
  sandbox.sendWebhookMessage({ content: 'from a hook' });
  expect((await hooked)[0]).toMatchObject({ webhookId: expect.any(String), member: null });
});

test('a client reads the guild and makes a private channel with a file in it', async () => {
  const { sandbox, connect } = await openSandbox();
  const client = await connect();
  sandbox.createThread({ author: 'member', name: 'Plans' });
  const guild = await client.guilds.fetch({ guild: sandbox.idOf(), force: true });
  expect((await client.application.fetch()).flags.has('GatewayMessageContentLimited')).toBe(true);
  expect((await client.guilds.fetch()).size).toBe(2);
  expect((await guild.channels.fetch()).size).toBe(7);
  expect((await guild.channels.fetchActiveThreads()).threads.first()?.name).toBe('Plans');
  expect((await guild.roles.fetch()).map(({ name }) => name)).toContain('Trusted');
  expect((await guild.roles.fetchMemberCounts()).get(sandbox.idOf({ role: 'Trusted' }))).toBe(1);

  const channel = await guild.channels.create({
    name: 'Mod Log',
    type: ChannelType.GuildText,
    permissionOverwrites: [
      { id: guild.id, deny: ['ViewChannel'] },
      { id: client.user.id, allow: ['ViewChannel'] },
    ],
  });
  await channel.send({
    embeds: [{ title: 'Report' }],
    files: [{ name: 'é.csv', attachment: Buffer.from('a,b') }],
  });
  expect(sandbox.guild().channels.at(-1)).toMatchObject({ name: 'mod-log', viewers: ['owner', 'bleep'] });
  expect(sandbox.messages({ channel: 'mod-log' })[0]?.attachments).toMatchObject([
    { filename: 'é.csv', text: 'a,b' },
  ]);

  const ids = ['one', 'two'].map((content) => sandbox.sendMessage({ author: 'member', content }).id);
  await (guild.channels.cache.get(sandbox.idOf({ channel: 'general' })) as TextChannel).bulkDelete(ids);
  expect(sandbox.messages()).toEqual([]);
});

test('AutoMod blocks a keyword, spares its exemptions, and tells the bot', async () => {
  const { sandbox, connect } = await openSandbox();
  sandbox.inviteBot({ permissions: ['ManageGuild'] });
  const client = await connect({ intents: [...FILTER_INTENTS, Intent.AutoModerationExecution] });
  const guild = await client.guilds.fetch(sandbox.idOf());
  const rule = await guild.autoModerationRules.create({
    name: 'Fruit',
    eventType: 1,
    triggerType: 1,
    enabled: true,
    actions: [{ type: 1, metadata: { customMessage: 'No fruit.' } }],
    triggerMetadata: { keywordFilter: ['fig', '*berry'], allowList: ['mulberry'] },
    exemptChannels: [sandbox.idOf({ channel: 'Community' })],
  });
  const blocked = (content: string, more = {}) =>
    sandbox.sendMessage({ author: 'member', content, ...more }).blocked;
  const execution = once(client, 'autoModerationActionExecution');
  expect(blocked('a Strawberry!')).toBe('No fruit.');
  expect((await execution)[0]).toMatchObject({
    ruleId: rule.id,
    matchedContent: 'Strawberry',
    messageId: null,
  });
  expect([blocked('figure'), blocked('mulberry'), blocked('fig', { channel: 'off-topic' })]).toEqual(
    Array(3).fill(undefined),
  );
  expect(blocked('fig', { author: 'moderator' })).toBeUndefined();
  await rule.edit({ enabled: false });
  expect(blocked('fig')).toBeUndefined();
  await rule.delete();
  expect(sandbox.guild().autoModRules).toEqual([]);
});
