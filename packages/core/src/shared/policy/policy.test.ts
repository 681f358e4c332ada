import { expect, test } from 'vitest';
import { findWarnings } from '../../guilds/warnings';
import { DEFAULT_SETTINGS, settingsConflict } from '../settings';
import { describePolicy, extraPermissions, ladderFault, PRESET_NAMES, PRESETS } from '.';

const timeout = (strikes, minutes) => ({ strikes, action: 'timeout', minutes });
const withPreset = (name) => ({ ...DEFAULT_SETTINGS, ...PRESETS[name].settings });

test.each([
  [[], 'has 1 to 10 steps, and this one has 0'],
  [Array.from({ length: 11 }, (_, n) => timeout(n + 1, 5)), 'this one has 11'],
  [[timeout(0, 5)], 'Step 1 of the ladder needs a whole number of strikes'],
  [[timeout(1.5, 5)], 'whole number of strikes'],
  [[timeout(1)], 'minutes from 1 to 40,320, which is 28 days'],
  [[timeout(1, 40_321)], '28 days'],
  [[{ strikes: 1, action: 'ban', minutes: 5 }], 'a ban has no length'],
  [[timeout(2, 5), { strikes: 2, action: 'kick' }], 'Step 2 of the ladder needs more strikes than the 2'],
  [[{ strikes: 2, action: 'ban' }, timeout(3, 5)], 'milder than a ban at strike 2'],
  [
    [timeout(1, 60), timeout(2, 5)],
    'a timeout of 5 minutes at strike 2, which is milder than a timeout of 1 hour',
  ],
])('ladder %# is refused', (ladder, reason) => {
  expect(ladderFault(ladder)).toContain(reason);
});

test('ten rising steps are a ladder', () => {
  const steps = Array.from({ length: 8 }, (_, n) => timeout(n + 1, 40_320));
  expect(
    ladderFault([...steps, { strikes: 9, action: 'kick' }, { strikes: 1_000, action: 'ban' }]),
  ).toBeUndefined();
});

test.each(PRESET_NAMES)('the preset %s is consistent, and leaves nothing of another', (name) => {
  expect([settingsConflict(withPreset(name)), findWarnings(withPreset(name))]).toEqual([undefined, []]);
  for (const other of PRESET_NAMES)
    expect({ ...withPreset(other), ...PRESETS[name].settings }).toEqual(withPreset(name));
});

test('only the settings that need more permissions ask for them', () => {
  expect(PRESET_NAMES.map((name) => extraPermissions(withPreset(name)))).toEqual([
    ['ManageWebhooks'],
    [],
    ['BanMembers'],
    [],
  ]);
  expect(extraPermissions(DEFAULT_SETTINGS)).toEqual([]);
});

test('a policy is stated in sentences', () => {
  const settings = {
    ...withPreset('family'),
    channel_levels: { adults: 'severe' },
    role_levels: { artists: 'off' },
  };
  expect(
    describePolicy(settings, (id, kind) => ({ role: '@', channel: '#', word: '' })[kind] + id, {
      bypass_channels: ['reports'],
      bypass_roles: [],
      lists: [
        { name: 'links', only_channels: ['chat'], except_channels: ['media'], except_roles: ['artists'] },
      ],
      ungraded: 2,
    }),
  ).toEqual([
    'Mild words, swearing and slurs are filtered.',
    'In #adults, only slurs and urging self-harm are filtered.',
    'In #reports, nothing is filtered.',
    'For @artists, nothing is filtered.',
    'A message with a mild word is reposted with the word masked, and earns no strike.',
    'A message with swearing is deleted, and earns 1 strike.',
    'A message with a slur is deleted, and earns 3 strikes: a timeout of 5 minutes at once.',
    'A doubtful match, such as a possible typo, earns its strikes only if a moderator confirms it, or soon after a certain one.',
    'From strike 3, a timeout of 5 minutes. From strike 5, a kick.',
    'Strikes expire after 30 days.',
    'The list links applies only in #chat, except in #media and for @artists.',
    '2 entries of yours have no severity. Such an entry is filtered at every level, and treated as swearing.',
  ]);
});

test('settings that defeat their purpose are pointed out', () => {
  const free = (message) => ({ message, strikes: 0 });
  const responses = { mild: free('delete'), strong: free('delete'), severe: free('keep') };
  const problems = findWarnings({ ...withPreset('adults'), responses, log_excerpt: true });
  expect(problems.map(({ message }) => message)).toEqual(
    ['no log channel', 'severe word is treated more gently', 'nobody reaches the ladder'].map((text) =>
      expect.stringContaining(text),
    ),
  );
});
