import { ADMIN } from '@bleep/core/testing';
import { textOf } from '@bleep/sandbox';
import { describe, expect, it } from 'vitest';
import { SECRET, SWEAR, shareStack, stepsOf } from './harness';

const { stack, newServer } = shareStack();
const SLUR = `${SECRET} faggot`;
const isBanned = (server, person = 'member') => server.guild().banned.includes(server.idOf({ person }));

async function banning(settings) {
  const server = await newServer(settings);
  server.editRole({ role: 'bot', grant: ['BanMembers'] });
  await server.run('response', { severity: 'severe', strikes: 10 });
  await server.run('ladder', { strikes: 10, action: 'ban' });
  return server;
}

it("runs a children's channel, an 18+ category and a ban for a slur, all set from chat", async () => {
  const server = await banning();
  server.editRole({ role: 'bot', grant: ['ManageWebhooks'] });
  server.createChannel({ name: 'kids' });
  server.createChannel({ name: 'Adults', type: 'category' });
  server.createChannel({ name: 'bar', parent: 'Adults' });
  await server.run('channellevel', { channel: 'kids', level: 'mild' });
  await server.run('channellevel', { channel: 'Adults', level: 'severe' });
  await server.run('response', { severity: 'mild', message: 'censor', strikes: 0 });
  const thread = server.createThread({ author: 'member', channel: 'bar', name: 'late shit' }).id;

  const stay = [
    server.say('damn'),
    server.say(SWEAR, { channel: 'bar' }),
    server.say(SWEAR, { channel: thread }),
  ];
  server.say('damn, I lost', { channel: 'kids' });
  await server.entries(1);
  expect(server.messages({ channel: 'kids', viewer: 'member' }).map(({ content }) => content)).toEqual([
    '████, I lost\n-# Censored by Bleep',
  ]);
  expect([stay.map(server.isDeleted), await server.strikes()]).toEqual([[false, false, false], 0]);

  server.say(SLUR, { channel: thread });
  const [, entry] = await server.entries(2);
  expect([entry.action_taken, isBanned(server), await server.strikes()]).toEqual(['ban', true, 10]);
  expect(textOf(await server.click(server.posts('log').at(-1), 'Pardon'))).toMatch(
    /0 strikes.*\nThe ban is lifted.*\n.*new invite/,
  );
  expect(isBanned(server)).toBe(false);

  // At once: the pardon has ended the burst too.
  server.say(SLUR);
  await server.entries(3);
  expect(isBanned(server)).toBe(true);
});

describe('a ban', () => {
  it("comes after the direct message, and a pardon leaves a moderator's or a later one", async () => {
    const server = await banning({ notify_by_dm: true });
    server.say(SLUR);
    const [first] = await server.entries(1);
    expect(stepsOf(first)).toMatchObject({ dm: 'done', ban: 'done' });
    expect(server.posts('dm', 'member').at(-1).content).toContain('You are being banned');
    const pardon = async () => (await stack().core.moderation.pardon(server.id, first.id, ADMIN)).lifted;

    server.liftBan({ person: 'member' });
    expect(await pardon()).toMatchObject({ outcome: 'skipped', reason: 'The ban had already been lifted.' });
    server.say(SLUR);
    await server.entries(2);
    expect([(await pardon()).outcome, isBanned(server)]).toEqual(['skipped', true]);
    server.liftBan({ person: 'member' });
    server.ban({ person: 'member', reason: 'Spam' });
    expect([(await pardon()).outcome, isBanned(server)]).toEqual(['skipped', true]);
  });

  it('is asked for only when the ladder needs it, with a link that keeps the other permissions', async () => {
    const server = await newServer({ automod_sync: true });
    expect(await server.ask('ladder', { strikes: 1, action: 'timeout', minutes: 5 })).not.toContain(
      'Ban Members',
    );
    await server.run('ladder', { strikes: 1, action: 'remove' });
    const answer = await server.ask('ladder', { strikes: 1, action: 'ban' });
    const asked = BigInt(/\[Grant Ban Members.*permissions=(\d+)/.exec(answer)[1]);
    expect([2n, 5n, 13n, 29n].map((bit) => (asked >> bit) & 1n)).toEqual([1n, 1n, 1n, 0n]);

    server.say(SWEAR);
    const [entry] = await server.entries(1);
    expect(entry.steps).toContainEqual(
      expect.objectContaining({ action: 'ban', reason: 'Bleep lacks Ban Members.' }),
    );
    expect(server.calls('PUT', `${server.id}/bans`)).toEqual([]);
  });
});

it('times out for the 28 days that Discord allows', async () => {
  const server = await newServer({ ladder: [{ strikes: 1, action: 'timeout', minutes: 40_320 }] });
  server.say(SWEAR);
  await server.entries(1);
  expect((Date.parse(server.member().timeoutUntil) - Date.now()) / 86_400_000).toBeCloseTo(28, 1);
  expect(server.posts('general')[0].content).toContain('timed out for 28 days');
});

it('keeps and logs, and still acts when the message is edited into something worse', async () => {
  const server = await banning();
  await server.run('response', { severity: 'strong', message: 'keep', strikes: 0 });
  const messageId = server.say(SWEAR);
  const [kept] = await server.entries(1);
  expect([kept.action_taken, server.isDeleted(messageId), server.posts('general')]).toEqual([
    'keep',
    false,
    [],
  ]);
  stack().sandbox.editMessage({ messageId, content: `${SWEAR}!` });
  stack().sandbox.editMessage({ messageId, content: SLUR });
  await server.entries(2);
  expect([server.isDeleted(messageId), isBanned(server)]).toEqual([true, true]);
});

it('turns the filter off for a role, which gains no control', async () => {
  const server = await newServer({ scan_nicknames: true });
  await server.run('rolelevel', { role: 'Trusted', level: 'off' });
  server.editMember({ person: 'trusted', nick: 'f.u.c.k' });
  const id = server.say(SLUR, { author: 'trusted' });
  expect(await server.ask('toggle', {}, 'trusted')).toContain('You need');
  expect([server.isDeleted(id), await server.entries(0)]).toEqual([false, []]);
  expect(await server.ask('rolelevel', { role: '@everyone', level: 'off' })).toContain(
    'cannot name @everyone',
  );
});

it('grades words and patterns from chat', async () => {
  const server = await banning();
  await server.run('addword', { words: 'zorblat' });
  expect(await server.ask('addword', { words: 'zorblat', severity: 'mild' })).toContain('Severity changed');
  await server.run('addpattern', { pattern: 'z+orp', severity: 'severe' });
  expect(await server.ask('listwords')).toContain('zorblat (mild)');
  server.say('zorblat');
  server.say('zzorp');
  expect(await server.entries(1)).toMatchObject([{ blocked_words: ['z+orp'], action_taken: 'ban' }]);
});

it('refuses a contradictory ladder with the reason', async () => {
  const server = await banning();
  expect(await server.ask('ladder', { strikes: 12, action: 'kick' })).toContain(
    'milder than a ban at strike 10',
  );
  expect(await server.ask('ladder', { strikes: 2, action: 'timeout' })).toContain('number of minutes');
  expect(await server.ask('ladder', { strikes: 2, action: 'remove' })).toContain('no step at strike 2');
  expect((await server.config()).settings.ladder).toEqual([{ strikes: 10, action: 'ban' }]);
});

it('tests as a member in a channel', async () => {
  const server = await banning();
  const kids = server.createChannel({ name: 'kids' }).id;
  await server.run('channellevel', { channel: 'kids', level: 'mild' });
  await server.run('response', { severity: 'mild', message: 'censor', strikes: 0 });
  await server.run('rolelevel', { role: 'Trusted', level: 'severe' });
  const test = (message, user, channel) => server.ask('testswear', { message, user, channel });
  expect(await test('oh damn', 'member', 'kids')).toMatch(
    new RegExp(`CENSORED.*from <#${kids}>.*no strike.*oh ████`, 's'),
  );
  expect(await test('oh damn', 'member', 'general')).toContain('ALLOWED');
  expect(await test('oh damn', 'trusted', 'kids')).toMatch(/ALLOWED.*urging self-harm”, from <@&/s);
  expect(await test(SLUR, 'trusted', 'kids')).toContain('earns 10 strikes and a ban');
});

it('offers the presets in sentences, and applies one by a click or by name', async () => {
  const server = await newServer();
  const offer = await server.run('autosetup');
  expect(textOf(offer)).toMatch(/Family\n.*masked.*Community\n.*Adults\n.*a ban.*Watch only\n.*only logged/s);
  expect(textOf(await server.click(offer, 'Family'))).toMatch(
    /Family preset is in force.*Grant Manage Webhooks/s,
  );
  expect((await server.config()).settings.strictness).toBe('mild');
  await server.run('autosetup', { preset: 'watch' });
  expect((await server.config()).settings).toMatchObject({ strictness: 'strong', log_only: true });
});

describe('text handed back', () => {
  const TEXT = `**Long** post <@1200000000000000001> ||@everyone|| ${SWEAR} https://example.com`;
  const everythingSent = (server) =>
    JSON.stringify([server.posts('log'), server.posts('general'), server.posts('dm', 'trusted')]);

  it('is off by default', async () => {
    const server = await newServer({ notify_by_dm: true });
    server.say(TEXT, { author: 'trusted' });
    await server.entries(1);
    expect(everythingSent(server)).not.toContain(SECRET);
  });

  it('reaches the member exactly as typed', async () => {
    const server = await newServer({ return_text: true });
    const [long, fenced] = [TEXT.padEnd(4_000, ' .'), `\`\`\`js\n${SWEAR}\n\`\`\``];
    server.say(long);
    await server.entries(1);
    server.say(fenced);
    await server.entries(2);
    const [first, second] = server.posts('dm', 'member').slice(-2);
    expect([first.embeds[0].description, second.attachments[0].text]).toEqual([
      `\`\`\`\n${long}\n\`\`\``,
      fenced,
    ]);
  });

  it('reaches the author of a forum post whose title took the strike', async () => {
    const server = await newServer({ return_text: true });
    server.createChannel({ name: 'forum', type: 'forum' });
    const content = `${TEXT} in the forum`;
    server.createThread({ author: 'member', channel: 'forum', name: 'shit help', content });
    await server.entries(1);
    await expect.poll(() => textOf(server.posts('dm', 'member').at(-1) ?? {})).toContain(content);
    expect(await server.strikes()).toBe(1);
  });

  it('is a spoiler in the log channel, which outlasts an appeal and fits a raid', async () => {
    const server = await newServer({ log_excerpt: true, notify_by_dm: true });
    server.say(TEXT);
    const [{ id }] = await server.entries(1);
    await server.click(server.posts('dm', 'member').at(-1), 'Appeal', 'member');
    await expect.poll(() => textOf(server.posts('log')[0])).toContain('Appealed');
    const { content } = server.posts('log')[0];
    expect(content).toMatch(new RegExp(`^Entry ${id}: \\|\\|.*${SWEAR}.*\\|\\|$`));
    expect(content.split('||')).toHaveLength(3);

    await server.run('addpattern', { pattern: '~{60,}' });
    for (let n = 0; n < 12; n++) server.say(`${'|| '.repeat(40)}${'~'.repeat(200)}${' ||'.repeat(40)}`);
    expect((await server.entries(13)).map((entry) => stepsOf(entry).log)).toEqual(Array(13).fill('done'));
  });
});

describe('Ban for a slur', () => {
  async function bansForSlurs(settings) {
    const server = await newServer(settings);
    server.editRole({ role: 'bot', grant: ['BanMembers'] });
    expect(await server.ask('swearaction', { ban_for_slurs: true })).toContain('Ban for a slur');
    return server;
  }

  it('bans at the first slur and for nothing else, and a pardon lifts it', async () => {
    const server = await bansForSlurs();
    expect(await server.ask('policy')).toContain('a slur is deleted, and earns 1 strike: a ban at once');
    expect(await server.ask('testswear', { message: 'faggot', user: 'member' })).toContain(
      '1 strike and a ban',
    );
    for (let count = 0; count < 12; count++) server.say(SWEAR);
    await server.entries(12);
    expect(isBanned(server)).toBe(false);
    server.say(SLUR);
    const entry = (await server.entries(13)).at(-1);
    expect([entry.action_taken, isBanned(server)]).toEqual(['ban', true]);
    await stack().core.moderation.pardon(server.id, entry.id, ADMIN, {});
    expect(isBanned(server)).toBe(false);
  });

  it('bans for a doubtful one only when a moderator, who is told so, confirms it', async () => {
    const server = await bansForSlurs();
    server.say(`${SWEAR} fagxgot`);
    server.say('fagxgot');
    server.say('fagxgot', { author: 'trusted' });
    const entries = await server.entries(3);
    expect(entries.map(({ severity }) => severity)).toEqual(['severe', 'severe', 'severe']);
    expect([await server.strikes(), isBanned(server), isBanned(server, 'trusted')]).toEqual([
      2,
      false,
      false,
    ]);

    const post = server
      .posts('log')
      .find((one) => textOf(one).includes('Confirming gives 1 strike and a ban'));
    const confirm = post.components
      .flatMap((row) => row.components)
      .find(({ label }) => /^Confirm/.test(label));
    await server.click(post, confirm.label);
    await expect.poll(() => isBanned(server, 'trusted')).toBe(true);
  });

  it('bans for one in the midst of what was posted during downtime', async () => {
    const server = await bansForSlurs({ action_type: 'delete_timeout' });
    await server.settle();
    await stack().restartBot(() => [SWEAR, SLUR, SWEAR].map((text) => server.say(text)));
    await server.entries(3);
    expect([isBanned(server), server.calls('PUT', `${server.id}/bans`).length]).toEqual([true, 1]);
  });

  it('is refused while slurs earn no strike', async () => {
    const server = await bansForSlurs();
    expect(await server.ask('response', { severity: 'severe', strikes: 0 })).toContain('must earn a strike');
  });
});

it.for([
  [{ strikes: 10, action: 'ban' }, ['3 timeout', '5 kick', '10 ban']],
  [{ strikes: 4, action: 'ban' }, ['3 timeout', '4 ban']],
  [{ strikes: 1, action: 'timeout', minutes: 1 }, ['1 timeout', '3 timeout', '5 kick']],
])('starts a ladder from the mode in force, given %j', async ([step, steps]) => {
  const server = await newServer({ action_type: 'delete_timeout_kick' });
  await server.run('ladder', step);
  const { ladder } = (await server.config()).settings;
  expect(ladder.map(({ strikes, action }) => `${strikes} ${action}`)).toEqual(steps);
});
