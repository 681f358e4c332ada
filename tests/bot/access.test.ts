import { ADMINISTRATORS, COMMANDS, MANAGERS } from '@bleep/core';
import { textOf } from '@bleep/sandbox';
import { expect, it } from 'vitest';
import { SWEAR, shareStack } from './harness';

const { stack, newServer } = shareStack();
const file = {
  filename: 'config.json',
  content: '{"format":"bleep-config","version":1,"custom_words":["x1"]}',
};

/** Each command's options, and a part of its answer to someone who may run it. */
const USES = {
  addallowedrole: [{ role: 'Helper' }, 'Bypass role added'],
  addchannel: [{ channel: 'general' }, 'Exemption added'],
  addpattern: [{ pattern: 'z+orp' }, 'Blocked 1 pattern'],
  importautomod: [{}, 'needs Manage Server'],
  importwords: [{ file: { filename: 'words.txt', content: 'zorblat' } }, 'Import these?'],
  removepattern: [{ pattern: 'z+orp' }, "Not on this server's list"],
  addword: [{ words: 'zorblat' }, 'Blocked 1 word'],
  allowword: [{ words: 'zorblat' }, 'Allowed 1 word'],
  autosetup: [{}, 'Setup done'],
  channellevel: [{ channel: 'general', level: 'mild' }, 'Policy saved'],
  clearladder: [{}, 'Nothing changed'],
  ladder: [{ strikes: 2, action: 'kick' }, 'From strike 2, a kick'],
  policy: [{}, 'Swearing and slurs are filtered'],
  response: [{ severity: 'severe', strikes: 5 }, 'earns 5 strikes'],
  rolelevel: [{ role: 'Helper', level: 'off' }, 'nothing is filtered'],
  clearwords: [{}, 'No words to clear'],
  dashboard: [{}, '/dashboard'],
  debug_timeout: [{ user: 'member' }, 'A timeout would work'],
  debugperms: [{}, '✅ Manage Messages'],
  exportconfig: [{}, '/importconfig'],
  feedback: [{}, 'Send feedback'],
  health: [{}, 'All systems operational'],
  help: [{}, '/autosetup'],
  importconfig: [{ file }, 'Import these changes?'],
  listchannels: [{}, 'You need Manage Messages'],
  listroles: [{}, 'You need Manage Messages'],
  'lists create': [{ name: 'links' }, 'List made'],
  'lists delete': [{ list: 'spoilers' }, 'List deleted'],
  'lists export': [{}, '/importwords'],
  'lists rename': [{ list: 'spoilers', name: 'films' }, 'List renamed'],
  'lists scope': [{ list: 'spoilers', not_in: 'general' }, 'Scope saved'],
  'lists show': [{}, 'applies everywhere'],
  replay: [{}, 'Tried on your chat'],
  listwords: [{}, 'no words of its own'],
  quickfeedback: [{ message: 'Nice' }, 'Thank you'],
  removeallowedrole: [{ role: 'Trusted' }, 'Bypass role removed'],
  removechannel: [{ channel: 'general' }, 'not on the exempt list'],
  removeword: [{ words: 'zorblat' }, "Not on this server's list"],
  resetwarnings: [{ user: 'member' }, 'has no strikes'],
  setlogchannel: [{ channel: 'general' }, 'Everyone can read'],
  stats: [{}, 'Violations in the last 24h'],
  swearaction: [{ action: 'delete_timeout' }, 'Settings saved'],
  testswear: [{ message: SWEAR }, 'would be BLOCKED'],
  toggle: [{}, 'now off'],
  unallowword: [{ words: 'zorblat' }, "Not on this server's list"],
  warnings: [{}, '0 strikes'],
};

/** `trusted` has a bypass role, and may time out and kick. */
const PEOPLE = {
  [MANAGERS]: { permitted: ['moderator', 'trusted'], refused: ['member', 'helper'] },
  [ADMINISTRATORS]: { permitted: ['outsider', 'admin'], refused: ['member', 'moderator', 'trusted'] },
  anyone: { permitted: ['member'], refused: [] },
};

/** Discord shows the AutoMod rules to nobody else. */
const SERVER_MANAGERS = { permitted: ['moderator'], refused: ['member', 'trusted'] };

it('registers the catalogue, for servers only and hidden from nobody', () => {
  const definitions = stack().sandbox.commandDefinitions();
  expect(definitions.map(({ name }) => name).sort()).toEqual([
    'Check with Bleep',
    'Report to moderators',
    ...new Set(
      Object.keys(USES)
        .map((name) => name.split(' ')[0])
        .sort(),
    ),
  ]);
  for (const definition of definitions)
    expect(definition).toMatchObject({ contexts: [0], default_member_permissions: null });
});

it('asks a permission for every command that writes or configures', () => {
  const open = COMMANDS.filter(({ permissions }) => !permissions).map(({ name }) => name);
  expect(open.sort().join(' ')).toBe(
    'debugperms feedback health help listchannels listroles listwords quickfeedback stats testswear warnings',
  );
});

it.for(COMMANDS)('$name', async ({ name, permissions = 'anyone' }) => {
  const [options, expected] = USES[name];
  const { permitted, refused } = name === 'importautomod' ? SERVER_MANAGERS : PEOPLE[permissions];
  for (const author of permitted) {
    const server = await newServer();
    server.createRole({ name: 'Admin', permissions: ['Administrator'] });
    server.join({ person: 'admin', roles: ['Admin'] });
    server.editRole({ role: 'Trusted', grant: ['ModerateMembers', 'KickMembers'] });
    await server.run('addallowedrole', { role: 'Trusted' });
    if (name.startsWith('lists ')) await server.run('lists create', { name: 'spoilers' });

    const before = await server.config();
    for (const other of refused) {
      expect(await server.run(name, options, other)).toMatchObject({
        content: expect.stringContaining('You need'),
        flags: 64,
      });
    }
    expect(await server.config()).toEqual(before);

    const answer = await server.run(name, options, author);
    expect(answer.modal?.title ?? textOf(answer)).toContain(expected);
    expect(answer.modal ?? answer.flags === 64).toBeTruthy();
  }
});

it("shows another member's strikes, and the server-wide report, only to moderators", async () => {
  const server = await newServer();
  const { id } = server.createChannel({ name: 'staff-only' });
  server.setOverwrite({ channel: 'staff-only', deny: ['ViewChannel'] });
  expect(await server.ask('warnings', { user: 'trusted' }, 'member')).toContain('You need');
  expect(await server.ask('warnings', { user: 'trusted' }, 'helper')).toContain('0 strikes');
  expect(await server.ask('debugperms', {}, 'member')).not.toContain(id);
  expect(await server.ask('debugperms', {}, 'helper')).toContain(`nothing there is filtered. (<#${id}>)`);
});

it('never makes @everyone a bypass role', async () => {
  const server = await newServer();
  expect(await server.ask('addallowedrole', { role: '@everyone' })).toContain('cannot be a bypass role');
  expect((await server.config()).bypass_roles).toEqual([]);
});
