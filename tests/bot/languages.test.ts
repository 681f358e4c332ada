import { expect, it } from 'vitest';
import { shareStack } from './harness';

const { stack, newServer } = shareStack();
const languagesOf = async (server) => (await stack().core.config.get(server.id)).settings.languages;

it('reads the chosen languages beside English, and only on that server', async () => {
  const [server, other] = [await newServer(), await newServer()];
  expect(await server.ask('swearaction', { languages: 'FR, es' })).toContain('Spanish, French');
  expect(await languagesOf(server)).toEqual(['es', 'fr']);
  const texts = ['negro', 'plus tard', 'eres un gilip0llas', 'quel connard', 'oh sh1t'];
  const [ids, elsewhere] = [texts.map((text) => server.say(text)), other.say('quel connard')];
  await server.entries(3);
  await other.settle();
  expect(ids.map(server.isDeleted)).toEqual([false, false, true, true, true]);
  expect(other.isDeleted(elsewhere)).toBe(false);

  await server.run('swearaction', { languages: 'none' });
  const later = server.say('quel connard');
  await server.settle();
  expect(server.isDeleted(later)).toBe(false);
});

it.each([
  [{ languages: 'Spanish' }, { languages: ['es'] }],
  [{ languages: 'English, german and French' }, { languages: ['fr', 'de'] }],
  [{ categories: 'Slurs, urging self-harm' }, { categories: ['slur', 'harm'] }],
])('understands %j', async (options, settings) => {
  const server = await newServer();
  await server.run('swearaction', options);
  expect((await server.config()).settings).toMatchObject(settings);
});

it('names the languages that there are when it is given another', async () => {
  const server = await newServer();
  expect(await server.ask('swearaction', { languages: 'es, nl' })).toContain(
    '“nl” is not one of the languages. Type all, none, or some of Spanish (es), Portuguese (pt)',
  );
  expect(await languagesOf(server)).toEqual([]);
});

it('turns on the language of the server’s locale with a preset, and else suggests it', async () => {
  const server = await newServer({ strictness: 'mild' });
  server.editGuild({ locale: 'pt-BR' });
  await server.settle();
  expect(await server.ask('autosetup')).toContain('/swearaction languages:pt');
  expect(await languagesOf(server)).toEqual([]);
  expect(await server.ask('autosetup', { preset: 'community' })).toContain('read in English and Portuguese');

  await server.set({ languages: ['de'] });
  await server.run('autosetup', { preset: 'family' });
  expect(await languagesOf(server)).toEqual(['de']);
});

it('keeps the AutoMod rule in step, with no everyday word of a chosen language', async () => {
  const server = await newServer({ strictness: 'mild' });
  server.editRole({ role: 'bot', grant: ['ManageGuild'] });
  const isBlocked = (content) => server.sendMessage({ author: 'member', content }).blocked !== undefined;
  const rule = () => JSON.stringify(server.guild().autoModRules);
  await server.set({ automod_sync: true });
  await expect.poll(rule).toContain('"hell"');
  await server.set({ languages: ['de'] });
  await expect.poll(rule).toContain('"arschloch"');
  expect(['es wird hell', 'du Arschloch', 'fuck'].map(isBlocked)).toEqual([false, true, true]);
});

it('previews new words against the everyday words of its languages', async () => {
  const server = await newServer({ languages: ['es'] });
  const answer = await server.ask('addword', { words: '*ero*' });
  expect(answer).toMatch(/pero.*quiero/);
  expect((await stack().core.config.get(server.id)).custom_words).toEqual([]);
});

it.each([
  ['Polish', 'o kurwa', 'wcisnął pedał gazu'],
  ['Italian', 'che c4zzo fai', 'un bimbo di tre anni'],
  ['Turkish', 'SİKTİR git', 'canım sıkıldı'],
])('with %s on, deletes "%s" and leaves "%s"', async (languages, rude, innocent) => {
  const server = await newServer();
  await server.run('swearaction', { languages });
  const ids = [server.say(innocent), server.say(rude)];
  await server.entries(1);
  expect(ids.map(server.isDeleted)).toEqual([false, true]);
});
