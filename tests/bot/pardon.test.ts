import { ADMIN } from '@bleep/core/testing';
import { textOf } from '@bleep/sandbox';
import { expect, it, onTestFinished } from 'vitest';
import { SECRET, SWEAR, shareStack } from './harness';

const { stack, newServer } = shareStack();

/** A server whose member has just been timed out. */
async function punished(text = SWEAR) {
  const server = await newServer({
    action_type: 'delete_timeout',
    timeout_after_swears: 1,
    notify_by_dm: true,
  });
  server.say(text);
  const [entry] = await server.entries(1);
  return { server, entry, log: () => server.posts('log')[0] };
}

it('lets a moderator take back the strike and the timeout, and marks the entry', async () => {
  const { server, log } = await punished();
  expect(textOf(await server.click(log(), 'Pardon', 'trusted'))).toContain('You need');
  expect(await server.strikes()).toBe(1);

  expect(textOf(await server.click(log(), 'Pardon', 'helper'))).toContain('The timeout is lifted');
  expect([await server.strikes(), server.member().timeoutUntil]).toEqual([0, null]);
  await expect.poll(() => textOf(log())).toContain('**Pardoned** by helper');
  expect(log().components).toEqual([]);
});

it("leaves a moderator's own timeout in place", async () => {
  const { server, log } = await punished();
  const timeoutUntil = new Date(Date.now() + 3_600_000).toISOString();
  server.editMember({ person: 'member', timeoutUntil });
  expect(textOf(await server.click(log(), 'Pardon'))).toContain('different timeout');
  expect(server.member().timeoutUntil).toBe(timeoutUntil);
});

it('says when the timeout could not be lifted', async () => {
  const { server, log } = await punished();
  server.editRole({ role: 'bot', revoke: ['ModerateMembers'] });
  expect(textOf(await server.click(log(), 'Pardon'))).toMatch(/0 strikes.*could not be lifted/s);
});

it('allows an exact match in one click, for managers only', async () => {
  const { server, log } = await punished(`${SECRET} shit`);
  expect(textOf(await server.click(log(), 'Pardon and allow', 'helper'))).toContain(
    'You need the Manage Server',
  );
  await server.click(log(), 'Pardon and allow');
  expect([await server.strikes(), (await server.config()).allowed_words]).toEqual([0, ['shit']]);
});

it('allows a disguise in one click, and not its entry', async () => {
  const { server, log } = await punished(`${SECRET} fcuk`);
  expect(textOf(await server.click(log(), 'Pardon and allow'))).toContain('Allowed from now on: ||fcuk||');
  expect(await server.ask('testswear', { message: 'fuck' })).toContain('BLOCKED');
});

it('asks which of several spellings to allow, and checks the right again when that is sent', async () => {
  const { server, log } = await punished(`${SECRET} fcuk sh1t`);
  async function fillIn(word, meanwhile = () => {}) {
    expect((await server.click(log(), 'Pardon and allow')).modal.title).toBe('Pardon and allow');
    meanwhile();
    return textOf(await stack().sandbox.submitModal({ author: 'moderator', fields: { word } }));
  }
  expect(await fillIn('***')).toContain('nothing to match');
  expect(await fillIn('FCUK', () => server.editMember({ person: 'moderator', roles: [] }))).toContain(
    'You need',
  );
  expect(await server.strikes()).toBe(1);

  server.editMember({ person: 'moderator', roles: ['Moderator'] });
  expect(await fillIn('FCUK')).toContain('Allowed from now on: ||fcuk||');
  expect(await server.ask('testswear', { message: 'my fcuk shirt' })).toContain('ALLOWED');
});

it('shows a pardon from the web on just its own entry of a shared message', async () => {
  const server = await newServer({ notify_in_channel: false });
  stack().sandbox.failRequests({
    status: 429,
    retryAfter: 3,
    method: 'POST',
    path: server.idOf({ channel: 'log' }),
  });
  for (let sent = 0; sent < 4; sent++) server.say(SWEAR);
  const entries = await server.entries(4);
  const shared = () => server.posts('log').find(({ embeds }) => embeds.length > 1);
  const { id } = entries.find((entry) => entry.log_message.message_id === shared().id);
  await stack().core.moderation.pardon(server.id, id, ADMIN);
  await expect.poll(() => textOf(shared()).match(/Pardoned/g)).toHaveLength(1);
  expect(shared().components).toHaveLength(shared().embeds.length - 1);
});

it('shows a pardon that came before the entry was posted', async () => {
  const server = await newServer({ notify_in_channel: false });
  const { core, sandbox } = stack();
  sandbox.failRequests({ status: 429, retryAfter: 1, method: 'POST', path: server.idOf({ channel: 'log' }) });
  const stop = core.bus.on('violation_logged', ({ entry }) =>
    core.moderation.pardon(server.id, entry.id, ADMIN),
  );
  server.say(SWEAR);
  await server.entries(1).finally(stop);
  await expect.poll(() => textOf(server.posts('log')[0])).toContain('**Pardoned** by admin');
});

it('lets the member appeal once, and tells the moderators', async () => {
  const { server, entry, log } = await punished();
  const dm = server.posts('dm', 'member').at(-1);
  expect(dm.content).toMatch(/\|\|fuck\|\|\. This is strike 1\.\nYou are timed out until/);
  expect(textOf(await server.click(dm, 'Appeal', 'trusted', true))).toContain('Only the member concerned');
  expect(textOf(await server.click(dm, 'Appeal', 'member'))).toContain('Appeal sent');
  expect(textOf(await server.click(dm, 'Appeal', 'member'))).toContain('already appealed');
  await expect.poll(() => server.posts('log')).toHaveLength(2);
  expect(server.posts('log')[1].content).toContain(`appealed entry ${entry.id}`);
  expect(textOf(log())).toContain('**Appealed**');
});

it('says so when the entry has been erased', async () => {
  const { server, log } = await punished();
  await stack().core.moderation.eraseMember(server.id, server.member().id, ADMIN);
  expect(textOf(await server.click(log(), 'Pardon'))).toContain('no longer in the log');
});

async function appealed() {
  const { server, entry, log } = await punished();
  await server.click(server.posts('dm', 'member').at(-1), 'Appeal', 'member');
  await expect.poll(() => textOf(log())).toContain('**Appealed**');
  return { server, entry, log, lastDm: () => server.posts('dm', 'member').at(-1).content };
}

it('lets a moderator role decline an appeal, names who did, and tells the member', async () => {
  const { server, log, lastDm } = await appealed();
  expect(textOf(await server.click(log(), 'Decline', 'trusted'))).toContain('You need');
  await server.set({ moderator_roles: [server.idOf({ role: 'Trusted' })] });
  expect(textOf(await server.click(log(), 'Decline', 'trusted'))).toContain('They have been told');
  expect(lastDm()).toMatch(/^Your appeal in .* was declined\./);
  await expect.poll(() => textOf(log())).toContain('**Appeal declined** by trusted');
  expect(textOf(await server.click(log(), 'Pardon and allow', 'trusted'))).toContain('You need');

  await server.click(log(), 'Pardon anyway');
  expect([await server.strikes(), lastDm()]).toEqual([0, expect.stringContaining('was granted')]);
});

it('gives two moderators who answer at once one outcome', async () => {
  const { server, log } = await appealed();
  const sent = server.posts('dm', 'member').length;
  const answers = await Promise.all([
    server.click(log(), 'Decline', 'helper'),
    server.click(log(), 'Pardon'),
  ]);
  expect(answers.filter((answer) => /has already (granted|declined)/.test(textOf(answer)))).toHaveLength(1);
  expect(server.posts('dm', 'member')).toHaveLength(sent + 1);
});

it('decides all the same when the member takes no direct messages', async () => {
  const { server, log } = await appealed();
  stack().sandbox.editPerson({ person: 'member', closedDms: true });
  onTestFinished(() => void stack().sandbox.editPerson({ person: 'member', closedDms: false }));
  expect(textOf(await server.click(log(), 'Decline'))).toMatch(/declined.*does not accept direct messages/s);
});

it('reopens the appeal when its pardon is undone, without a second timeout or a second alert', async () => {
  const { server, entry, log, lastDm } = await appealed();
  await server.click(log(), 'Pardon');
  await expect.poll(() => log().components).toEqual([]);
  await stack().core.moderation.undoPardon(server.id, entry.id, ADMIN);
  await expect.poll(() => textOf(log())).toContain('**Appealed**');
  await server.settle();
  expect([await server.strikes(), server.member().timeoutUntil]).toEqual([1, null]);
  expect([lastDm(), server.posts('log').length]).toEqual([expect.stringContaining('is open again'), 2]);
});

it('says that a later timeout still runs, and lifts it when asked', async () => {
  const server = await newServer({ action_type: 'delete_timeout', timeout_after_swears: 2 });
  for (const count of [1, 2]) {
    server.say(SWEAR);
    await server.entries(count);
  }
  expect(textOf(await server.click(server.posts('log')[0], 'Pardon'))).toContain('Their timeout still runs');
  const offer = server.messages({ channel: 'log', viewer: 'moderator' }).at(-1);
  expect(textOf(await server.click(offer, 'Lift the timeout'))).toContain('The timeout is lifted');
  expect([await server.strikes(), server.member().timeoutUntil]).toEqual([1, null]);
});

async function banned() {
  const server = await newServer({ ladder: [{ strikes: 1, action: 'ban' }], notify_by_dm: true });
  server.editRole({ role: 'bot', grant: ['BanMembers'] });
  const { id } = server.join({ person: `banned${server.id}` });
  server.say(SWEAR, { author: id });
  await server.entries(1);
  const appeal = async () => textOf(await server.click(server.posts('dm', id)[0], 'Appeal', id));
  return { server, appeal, log: () => server.posts('log')[0] };
}

it('shows an unban that failed, with its cause, and tries it again', async () => {
  const { server, log } = await banned();
  server.editRole({ role: 'bot', revoke: ['BanMembers'] });
  const answer = textOf(await server.click(log(), 'Pardon'));
  expect(answer).toContain('The ban could not be lifted. Bleep lacks Ban Members.');
  expect(answer).not.toMatch(/drag|invite/);
  await expect.poll(() => textOf(log())).toContain('❌ Lifting the ban failed');

  server.editRole({ role: 'bot', grant: ['BanMembers'] });
  expect(textOf(await server.click(log(), 'Try to lift again'))).toContain('The ban is lifted.');
  await expect.poll(() => textOf(log())).toContain('✅ Lifting the ban');
  expect([server.guild().banned, log().components]).toEqual([[], []]);
});

it('promises a banned member no message, and shows them the decision through their button', async () => {
  const { server, appeal, log } = await banned();
  expect(await appeal()).toMatch(/Appeal sent.*press Appeal again later/s);
  await expect.poll(() => textOf(log())).toContain('**Appealed**');
  expect(textOf(await server.click(log(), 'Decline'))).toContain('someone who is not in the server');
  expect(await appeal()).toContain('The decision stands');
  await expect.poll(() => textOf(log())).toContain('**Appeal declined**');
  await server.click(log(), 'Pardon anyway');
  expect(await appeal()).toMatch(/no longer counts against you.*come back with a new invite/s);
});
