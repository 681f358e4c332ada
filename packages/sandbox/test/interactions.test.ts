import { expect, test } from 'vitest';
import type { SandboxOptions } from '../src';
import { openSandbox } from './support';

const option = (type: number, name: string, more = {}) => ({ type, name, description: name, ...more });
const COMMANDS = [
  {
    name: 'try',
    description: 'Tries things',
    options: [
      option(3, 'word', { autocomplete: true }),
      option(4, 'count', { min_value: 1, max_value: 5 }),
      option(6, 'who'),
      option(7, 'where', { channel_types: [0] }),
      option(8, 'role'),
      option(11, 'file'),
    ],
  },
  { name: 'admin', description: 'For managers', default_member_permissions: '32', contexts: [0] },
];

async function botThat(handle: (interaction) => Promise<unknown>, options?: SandboxOptions) {
  const opened = await openSandbox(options);
  const client = await opened.connect();
  await client.application.commands.set(COMMANDS);
  const errors: unknown[] = [];
  client.on('interactionCreate', (interaction) =>
    handle(interaction).catch(({ code, message }) => errors.push(code ?? message)),
  );
  return { ...opened, errors };
}

test('options are resolved from names, and the answer is the one after the deferral', async () => {
  const { sandbox } = await botThat(async (interaction) => {
    const { options } = interaction;
    await interaction.deferReply({ flags: 64 });
    const file = await (await fetch(options.getAttachment('file').url)).text();
    const names = [
      options.getMember('who').displayName,
      options.getChannel('where').name,
      options.getRole('role').name,
    ];
    await interaction.editReply([options.getInteger('count'), ...names, file].join());
  });
  const options = { count: '3', who: 'member', where: '#general', role: 'trusted', file: '{"a":1}' };
  const asList = Object.entries(options).map(([name, value]) => ({ name, value }));
  for (const given of [options, asList]) {
    expect(await sandbox.runCommand({ author: 'owner', name: 'try', options: given })).toMatchObject({
      content: '3,Member,general,Trusted,{"a":1}',
      flags: 64,
    });
  }
  expect(sandbox.state().commands).toEqual(['try', 'admin']);
  expect(sandbox.messages({ viewer: 'member' })).toEqual([]);
});

test.for([
  [{ name: 'nope' }, 'has not registered /nope'],
  [{ options: { colour: 'red' } }, 'This command takes: word, count'],
  [{ options: { count: 6 } }, 'must be from 1 to 5'],
  [{ options: { where: 'voice' } }, 'not a kind of channel'],
  [{ name: 'admin' }, 'Discord hides /admin from member'],
  [{ name: 'admin', channel: 'dm' }, 'not offered in DMs'],
  [{ author: 'outsider' }, 'outsider is not in'],
])('%j is refused before it reaches the bot', async ([input, message]) => {
  const { sandbox } = await botThat((interaction) => interaction.reply('reached'));
  await expect(sandbox.runCommand({ author: 'member', name: 'try', ...input })).rejects.toThrow(message);
});

test.for(['general', 'dm'])('buttons, menus, modals and autocomplete work in %s', async (channel) => {
  const { sandbox, errors } = await botThat(async (interaction) => {
    if (interaction.isAutocomplete())
      return interaction.respond([{ name: 'Pear', value: interaction.options.getFocused() }]);
    if (interaction.isModalSubmit())
      return interaction.update(`Hello ${interaction.fields.getTextInputValue('name')}`);
    if (interaction.isStringSelectMenu()) {
      await interaction.deferUpdate();
      return interaction.editReply(`Chose ${interaction.values}`);
    }
    if (interaction.isButton()) {
      const components = [{ type: 18, label: 'Name', component: { type: 4, custom_id: 'name', style: 1 } }];
      return interaction.showModal({ custom_id: 'form', title: 'Who?', components });
    }
    const rows = [
      { type: 2, style: 1, custom_id: 'open', label: 'Open' },
      { type: 3, custom_id: 'menu', options: [{ label: 'One', value: '1' }] },
    ].map((component) => ({ type: 1, components: [component] }));
    return interaction.reply({ components: rows, flags: 64, withResponse: true });
  });
  const author = 'member';
  expect(
    await sandbox.autocomplete({ author, channel, name: 'try', focused: 'word', options: { word: 'pe' } }),
  ).toEqual([{ name: 'Pear', value: 'pe' }]);
  const { id: messageId } = await sandbox.runCommand({ author, channel, name: 'try' });
  await expect(sandbox.clickButton({ author: 'owner', messageId, button: 'Open' })).rejects.toThrow(
    'cannot see',
  );
  expect((await sandbox.selectOptions({ author, messageId, values: ['One'] })).content).toBe('Chose 1');
  expect((await sandbox.clickButton({ author, messageId, button: 'Open' })).modal?.title).toBe('Who?');
  await expect(sandbox.submitModal({ author })).rejects.toThrow('"Name" takes 1 to 4000 characters');
  expect(await sandbox.submitModal({ author, fields: { Name: 'Ada' } })).toMatchObject({
    id: messageId,
    content: 'Hello Ada',
  });
  expect(errors).toEqual([]);
});

test('a late answer finds the interaction gone', async () => {
  let release = () => {};
  const { sandbox, errors } = await botThat(
    async (interaction) => {
      await released;
      await interaction.reply('late');
    },
    { interactionDeadlineMs: 20 },
  );
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await expect(sandbox.runCommand({ author: 'member', name: 'try' })).rejects.toMatchObject({ status: 504 });
  release();
  await expect.poll(() => errors).toEqual([10062]);
});

test('an interaction takes one first response, and follow-ups only after it', async () => {
  const codes: number[] = [];
  const { sandbox, api } = await botThat(async ({ id, token, applicationId }) => {
    const callback = `/interactions/${id}/${token}/callback`;
    const webhook = `/webhooks/${applicationId}/${token}`;
    codes.push((await api('POST', webhook, { content: 'early' })).code);
    codes.push((await api('POST', callback, { type: 7, data: { content: 'not a button' } })).code);
    await api('POST', callback, { type: 5, data: { flags: 64 } });
    codes.push((await api('POST', callback, { type: 4, data: { content: 'again' } })).code);
    await api('POST', webhook, { content: 'done' });
  });
  expect(await sandbox.runCommand({ author: 'member', name: 'try' })).toMatchObject({
    content: 'done',
    flags: 64,
  });
  expect(codes).toEqual([10015, 50035, 40060]);
});
