import { type Settings, severitySchema, withoutId } from '@bleep/core';
import { z } from 'zod';
import { byId, idField, noInput, numberParam } from './fields';
import { Download, operation } from './operation';

/** As JSON, with an `entries` array that is written as it is read. */
async function* withEntries(head: object, entries: AsyncIterable<object>): AsyncGenerator<string> {
  yield `${JSON.stringify(head).slice(0, -1)},"entries":[`;
  let separator = '';
  for await (const entry of entries) {
    yield separator + JSON.stringify(entry);
    separator = ',';
  }
  yield ']}';
}

function basics(settings: Settings) {
  const { enabled, action_type, timeout_after_swears, timeout_minutes, kick_after_swears, log_channel_id } =
    settings;
  return { enabled, action_type, timeout_after_swears, timeout_minutes, kick_after_swears, log_channel_id };
}

/** The settings, the configuration as a whole, and its history. */
export const settingsOperations = {
  settings: operation({
    route: 'GET /settings',
    input: noInput,
    access: 'manager',
    doc: { answer: '`settings`: the first six below' },
    run: async ({ core, guildId }) => ({ settings: basics((await core.config.get(guildId)).settings) }),
  }),
  saveSettings: operation({
    route: 'PUT /settings',
    body: 'json',
    // Core checks it against the table of settings.
    input: z.unknown(),
    access: 'manager',
    doc: { note: 'Any of the settings below. Those left out stay as they are; an unknown name is refused' },
    async run({ core, guildId, actor }, patch) {
      await core.config.updateSettings(guildId, patch, actor);
      return {};
    },
  }),
  mergeSettings: operation({
    input: z.object({ seen: z.record(z.string(), z.unknown()), patch: z.unknown() }),
    access: 'manager',
    async run({ core, guildId, actor }, { seen, patch }) {
      await core.config.mergeSettings(guildId, seen, patch, actor);
      return {};
    },
  }),
  setLevel: operation({
    input: z.object({
      of: z.enum(['channel', 'role']),
      id: idField,
      level: severitySchema.or(z.literal('off')).nullable(),
    }),
    access: 'manager',
    async run({ core, guildId, actor }, { of, id, level }) {
      await core.config.setLevel(guildId, of, id, level, actor);
      return {};
    },
  }),
  setResponse: operation({
    input: z.object({ severity: severitySchema, response: z.record(z.string(), z.unknown()) }),
    access: 'manager',
    async run({ core, guildId, actor }, { severity, response }) {
      await core.config.setResponse(guildId, severity, response, actor);
      return {};
    },
  }),
  declinePresets: operation({
    input: noInput,
    access: 'manager',
    async run({ core, guildId }) {
      await core.config.declinePresets(guildId);
      return {};
    },
  }),
  config: operation({
    route: 'GET /config',
    input: noInput,
    access: 'manager',
    doc: {
      answer:
        '`settings` (all), `custom_words`, `allowed_words`, `patterns`, `bypass_channels`, `bypass_roles`, `word_severities`, `pattern_severities`; `lists`, each with its name, scope, entries and severities',
    },
    async run({ core, guildId }) {
      const config = await core.config.get(guildId);
      return { ...config, lists: config.lists.map(withoutId) };
    },
  }),
  history: operation({
    route: 'GET /history',
    input: z.object({
      page: numberParam.refine((page) => page === undefined || page > 0, 'must be a whole number from 1'),
    }),
    access: 'manager',
    doc: {
      answer:
        '`entries: [{ id, timestamp, actor: { id, name, via }, cause, changes, undone }]`, `page`, `pages`, `total`',
    },
    async run({ core, guildId }, { page }) {
      const { entries, ...paging } = await core.config.openHistory(guildId, page);
      return new Download(null, 'application/json', withEntries({ success: true, ...paging }, entries));
    },
  }),
  undo: operation({
    route: 'POST /history/:id/undo',
    input: byId,
    access: 'manager',
    costly: true,
    doc: { note: 'Takes back that entry, once, and keeps later changes', answer: '`changes`' },
    run: async ({ core, guildId, actor }, { id }) => ({
      changes: (await core.config.undo(guildId, id, actor)).changes,
    }),
  }),
};
