import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, permissionMask } from '../shared';
import { requireRightToChange } from './config-changes';

const config = (settings = {}, rest = {}) => ({
  ...{ custom_words: ['hello'], allowed_words: [], patterns: [], bypass_channels: [], bypass_roles: ['7'] },
  ...{ word_severities: {}, pattern_severities: {}, lists: [], ...rest },
  settings: { ...DEFAULT_SETTINGS, ...settings },
});
const holder = (...names) => ({
  id: '1',
  name: 'a',
  via: 'chat',
  permissions: permissionMask(names),
  roleIds: ['7'],
});
const change = (actor, before, patch) => () =>
  requireRightToChange(actor, config(before), config({ ...before, ...patch }));

const ban = (strikes) => ({ ladder: [{ strikes, action: 'ban' }] });
const timeout = { action_type: 'delete_timeout' };
const responses = (severity, strikes) => ({
  responses: { ...DEFAULT_SETTINGS.responses, [severity]: { message: 'delete', strikes } },
});

test.each([
  ['a first timeout', {}, timeout, 'ModerateMembers'],
  ['an earlier timeout', timeout, { timeout_after_swears: 1 }, 'ModerateMembers'],
  ['a longer timeout', timeout, { timeout_minutes: 60 }, 'ModerateMembers'],
  ['a kick', timeout, { action_type: 'delete_timeout_kick' }, 'KickMembers'],
  ['an earlier ban', ban(5), ban(4), 'BanMembers'],
  ['more strikes for a word', ban(5), responses('strong', 5), 'BanMembers'],
  [
    'strikes that last longer',
    { ...ban(5), strike_expiry: 'days' },
    { strike_expiry: 'never' },
    'BanMembers',
  ],
  ['the end of log-only mode', { ...ban(5), log_only: true }, { log_only: false }, 'BanMembers'],
  [
    'the mode under a ladder that is cleared',
    { ...timeout, ...ban(50) },
    { ladder: null },
    'ModerateMembers',
  ],
  ['a moderator role', {}, { moderator_roles: ['7'] }, 'ManageGuild'],
  ['an exempt app', {}, { exempt_apps: ['8'] }, 'ManageGuild'],
  ['excerpts', {}, { log_excerpt: true }, 'ManageGuild'],
  ['another place for excerpts', { log_excerpt: true }, { log_channel_id: '9' }, 'ManageGuild'],
  ['another place for exports', {}, { export_channel_id: '9' }, 'ManageGuild'],
  ['the AutoMod rule', {}, { automod_sync: true }, 'ManageGuild'],
])('a bypass role needs more for %s', (_, before, patch, permission) => {
  expect(change(holder(), before, patch)).toThrow(expect.objectContaining({ code: 'forbidden' }));
  expect(change(holder(permission), before, patch)).not.toThrow();
  expect(change(holder('ManageGuild'), before, patch)).not.toThrow();
});

test.each([
  ['a later ban', ban(5), ban(6)],
  ['no punishment', timeout, { action_type: 'delete_only' }],
  ['more strikes where nobody is punished', {}, responses('strong', 5)],
  ['a log channel without excerpts', {}, { log_channel_id: '9' }],
  ['fewer moderator roles', { moderator_roles: ['7', '8'] }, { moderator_roles: ['7'] }],
])('a bypass role is enough for %s', (_, before, patch) => {
  expect(change(holder(), before, patch)).not.toThrow();
});

test('a bypass role cannot grade a word up to a ban', () => {
  const settings = { ...ban(5), ...responses('severe', 5) };
  const graded = config(settings, { word_severities: { hello: 'severe' } });
  expect(() => requireRightToChange(holder(), config(settings), graded)).toThrow('Ban Members');
});
