import { headingOf } from '@bleep/core';
import { z } from 'zod';
import { noInput, scopeField } from './fields';
import { operation } from './operation';

const name = z.string({ error: 'must be text' });
const scope = scopeField.partial().shape;

/** The named lists and their scopes. Their entries go through the routes of `/words`. */
export const listOperations = {
  lists: operation({
    route: 'GET /lists',
    input: noInput,
    access: 'manager',
    doc: { answer: '`lists: [{ name, only_channels, except_channels, except_roles }]`' },
    run: async ({ core, guildId }) => ({ lists: (await core.config.get(guildId)).lists.map(headingOf) }),
  }),
  createList: operation({
    route: 'POST /lists',
    body: 'json',
    input: z.strictObject({ name, ...scope }),
    access: 'manager',
    doc: { note: 'Only `name` is needed', answer: '`list`, `undo_id`' },
    async run({ core, guildId, actor }, heading) {
      const { list, historyId } = await core.config.createList(guildId, heading, actor);
      return { list: headingOf(list), undo_id: historyId };
    },
  }),
  changeList: operation({
    route: 'PUT /lists/:list',
    body: 'json',
    input: z.strictObject({ list: name, name: name.optional(), ...scope }),
    access: 'manager',
    doc: { note: 'What is left out stays. `name` renames it', answer: '`list`, `undo_id`' },
    async run({ core, guildId, actor }, { list: called, ...patch }) {
      const { list, historyId } = await core.config.changeList(guildId, called, () => patch, actor);
      return { list: headingOf(list), undo_id: historyId };
    },
  }),
  deleteList: operation({
    route: 'DELETE /lists/:list',
    input: z.object({ list: name }),
    access: 'manager',
    costly: true,
    doc: { note: 'Takes a backup first', answer: '`undo_id`' },
    run: async ({ core, guildId, actor }, { list }) => ({
      undo_id: (await core.config.deleteList(guildId, list, actor)).historyId,
    }),
  }),
};
