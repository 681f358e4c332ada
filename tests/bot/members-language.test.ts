import { textOf } from '@bleep/sandbox';
import { afterEach, expect, it } from 'vitest';
import { SWEAR, shareStack } from './harness';

const { stack, newServer } = shareStack();
const setLocale = (person, locale) => stack().sandbox.editPerson({ person, locale });
afterEach(() => {
  for (const person of ['member', 'moderator']) setLocale(person, 'en-US');
});

async function serverIn(locale, settings) {
  const server = await newServer(settings);
  server.editGuild({ locale });
  await server.settle();
  return server;
}

const lastOf = (server, channel) => server.posts(channel, channel === 'dm' ? 'member' : undefined).at(-1);

it('warns a member of a pt-BR server, and takes their appeal, in Portuguese', async () => {
  const settings = {
    languages: ['pt'],
    notify_by_dm: true,
    action_type: 'delete_timeout',
    timeout_after_swears: 1,
  };
  const server = await serverIn('pt-BR', settings);
  setLocale('member', 'pt-BR');
  setLocale('moderator', 'pt-BR');
  server.say('que merda');
  await server.entries(1);
  await expect
    .poll(() => lastOf(server, 'general')?.content)
    .toMatch(
      /^<@\d+>, o filtro de palavras removeu sua mensagem \(advertência 1\)\. Você está de castigo por 5 minutos\.$/,
    );
  const letter = lastOf(server, 'dm');
  expect(letter.content).toMatch(/sua mensagem em <#\d+> infringiu.*\nO filtro encontrou: \|\|merda\|\|/);
  expect(textOf(await server.click(letter, 'Recorrer', 'member'))).toContain('Recurso enviado');

  const entry = () => server.posts('log')[0];
  await expect.poll(() => textOf(entry())).toContain('Appealed');
  expect(textOf(await server.click(entry(), 'Pardon'))).toContain('now has 0 strikes');
  expect(lastOf(server, 'dm').content).toMatch(/^Seu recurso em .* foi aceito/);
  expect(await server.ask('warnings', {}, 'member')).toMatch(/Suas últimas infrações.*perdoada/s);
  expect(await server.ask('warnings', { user: 'member' })).toContain('has **0 strikes**');
});

it('replies in the member’s own language, or in the server’s if theirs has no translation', async () => {
  const server = await serverIn('de');
  const titleFor = async (locale) => {
    setLocale('member', locale);
    return (await server.run('warnings', {}, 'member')).embeds[0].title;
  };
  expect([await titleFor('pl'), await titleFor('en-GB'), await titleFor('ja')]).toEqual([
    'Ostrzeżenia',
    'Strikes',
    'Verwarnungen',
  ]);
});

it('speaks the language that an admin chose, whatever the locales', async () => {
  const server = await serverIn('de', { notify_by_dm: true });
  await server.run('swearaction', { member_language: 'es' });
  server.say(SWEAR);
  await server.entries(1);
  await expect.poll(() => lastOf(server, 'general')?.content).toContain('eliminó tu mensaje');
  expect(textOf(await server.click(lastOf(server, 'dm'), 'Apelar', 'member'))).toContain('Apelación enviada');
  expect(await server.ask('testswear', { message: 'hola' }, 'member')).toContain('PERMITIDO');
  expect(await server.ask('listwords', {}, 'member')).toContain('Palabras bloqueadas');
  expect(await server.ask('toggle', {}, 'member')).toContain('No tienes permiso');
  expect(await server.ask('listwords')).toContain('Blocked words');

  await server.click(await server.run('warnings', {}, 'member'), 'Pedir que borren mis datos', 'member');
  await expect.poll(() => textOf(lastOf(server, 'log'))).toContain('Deciding needs Manage Server');
  await server.click(lastOf(server, 'log'), 'Keep the data');
  expect(lastOf(server, 'dm').content).toContain('rechazaron tu solicitud');
});

it('marks a repost in that language', async () => {
  const censor = { message: 'censor', strikes: 0 };
  const server = await newServer({
    member_language: 'fr',
    responses: { mild: censor, strong: censor, severe: censor },
  });
  server.editRole({ role: 'bot', grant: ['ManageWebhooks'] });
  await server.settle();
  server.say('oh shit');
  await server.entries(1);
  const contents = server.messages({ channel: 'general' }).map(({ content }) => content);
  expect(contents).toContain('oh ████\n-# Censuré par Bleep');
});

it('keeps AutoMod’s notice in that language', async () => {
  const server = await newServer();
  server.editRole({ role: 'bot', grant: ['ManageGuild'] });
  const rule = () => JSON.stringify(server.guild().autoModRules);
  await server.set({ automod_sync: true });
  await expect.poll(rule).toContain('blocked your message');
  server.editAutoModRule({ rule: 'Bleep word filter', alertChannel: 'log' });
  server.editGuild({ locale: 'it' });
  await expect.poll(rule).toContain('ha bloccato il tuo messaggio');
  const status = () => stack().core.guilds.autoModStatus(server.id);
  await expect.poll(status).toMatchObject({ state: 'active', kept: ['an alert channel'] });
});

it('ends a notice and a direct message with the admins’ note, as text', async () => {
  const server = await newServer({ notify_by_dm: true });
  const channel = `<#${server.guild().channels[0].id}>`;
  const mention = `<@${server.idOf({ person: 'trusted' })}>`;
  const member_note = `@everyone ${mention} **read** [this](https://evil.example), https://a.example/my_rules. Or ${channel}`;
  await server.run('swearaction', { member_note });
  server.say(SWEAR);
  await server.entries(1);
  const shown = `@everyone \\${mention.replace('>', '\\>')} \\*\\*read\\*\\* \\[this\\](<https://evil.example>), <https://a.example/my_rules>. Or ${channel}`;
  await expect.poll(() => lastOf(server, 'general')?.content.split('\n').at(-1)).toBe(shown);
  expect(lastOf(server, 'dm').content.split('\n').at(-1)).toBe(shown);
  expect(lastOf(server, 'general').pings).toEqual([]);

  await server.run('swearaction', { member_note: 'None' });
  expect((await server.config()).settings.member_note).toBe('');
  await expect(server.set({ member_note: 'a\n# b' })).rejects.toThrow('one line');
  await expect(server.set({ member_note: 'a'.repeat(201) })).rejects.toThrow('at most 200');
});

it('lets no bypass role speak in the bot’s name', async () => {
  const server = await newServer();
  await server.run('addallowedrole', { role: 'Trusted' });
  expect(
    await server.ask('swearaction', { member_note: 'Log in at https://evil.example' }, 'trusted'),
  ).toContain('Manage Server permission to write a note for members');
});
