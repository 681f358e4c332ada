import { chosenList, EVERYWHERE, SPLITS, WORD_LIST_NAMES } from '@bleep/core';
import { z } from 'zod';
import { requireRight } from '../auth/access';
import { additionsField, entriesField as entries, idField, nameField, noInput, wordsField } from './fields';
import { operation } from './operation';

/** The steps by which the dashboard shows entries, lets the admin take some out, and stores the rest. */
export const previewOperations = {
  readTyped: operation({
    body: 'list',
    input: z.object({
      list: z.enum(WORD_LIST_NAMES),
      name: nameField,
      text: z.string(),
      split: z.enum(SPLITS).optional(),
      omit: wordsField,
    }),
    access: 'manager',
    readOnly: true,
    run: ({ core, guildId }, { list, name, text, split, omit }) =>
      core.lists.read(guildId, { list, content: text, split }, { name, omit }),
  }),
  readAutoMod: operation({
    input: noInput,
    access: 'manager',
    readOnly: true,
    costly: true,
    run: async ({ core, guildId, actor }) => ({
      preview: (await core.lists.readAutoMod(guildId, actor)) ?? null,
    }),
  }),
  measureEntries: operation({
    body: 'list',
    input: z.object({ entries, name: nameField }),
    access: 'manager',
    readOnly: true,
    run: ({ core, guildId }, input) => core.lists.impact(guildId, input.entries, input.name),
  }),
  otherServers: operation({
    input: noInput,
    access: 'manager',
    readOnly: true,
    async run({ core, guildId, guard }) {
      const guilds = await (await guard.requireSession()).listGuilds();
      const managed = guilds.filter(({ id, access }) => id !== guildId && access === 'manager');
      const withBot = await core.guilds.withBot(managed.map(({ id }) => id));
      return { servers: managed.filter(({ id }) => withBot.has(id)).map(({ id, name }) => ({ id, name })) };
    },
  }),
  /** A list of another server that the caller manages, as an import into this one's list of that name. */
  readCopy: operation({
    input: z.object({ from: idField, name: nameField }),
    access: 'manager',
    readOnly: true,
    costly: true,
    async run({ core, guildId, guard }, input) {
      const { guild: source } = await guard.requireGuild(input.from);
      requireRight(source.access, 'manager');
      const name = chosenList(await core.config.get(source.id), input.name)?.name;
      const { text } = await core.transfer.exportList(source.id, name);
      const target = name === undefined ? {} : { name, scope: EVERYWHERE };
      const preview = await core.lists.read(guildId, { list: 'blocked', content: Buffer.from(text) }, target);
      return { preview, server: source.name };
    },
  }),
  importLists: operation({
    input: z.object({ additions: additionsField }),
    access: 'manager',
    costly: true,
    run: ({ core, guildId, actor }, { additions }) => core.config.importLists(guildId, additions, actor),
  }),
  gradeUngraded: operation({
    input: noInput,
    access: 'manager',
    costly: true,
    run: async ({ core, guildId, actor }) => ({
      undo_id: (await core.config.gradeUngraded(guildId, actor)).historyId,
    }),
  }),
  repair: operation({
    input: z.object({ entries, name: nameField }),
    access: 'manager',
    costly: true,
    run: async ({ core, guildId, actor }, input) => ({
      undo_id: (await core.config.repair(guildId, input.entries, actor, input)).historyId,
    }),
  }),
};
