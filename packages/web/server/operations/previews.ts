import { SPLITS, severitySchema, WORD_LIST_NAMES } from '@bleep/core';
import { z } from 'zod';
import { noInput, wordsField } from './fields';
import { operation } from './operation';

const entries = z.object({ custom_words: wordsField, allowed_words: wordsField, patterns: wordsField });

/** The steps by which the dashboard shows entries, lets the admin take some out, and stores the rest. */
export const previewOperations = {
  readTyped: operation({
    body: 'list',
    input: z.object({
      list: z.enum(WORD_LIST_NAMES),
      text: z.string(),
      split: z.enum(SPLITS).optional(),
      omit: wordsField,
    }),
    access: 'manager',
    readOnly: true,
    run: ({ core, guildId }, { list, text, split, omit }) =>
      core.lists.read(guildId, { list, content: text, split }, omit),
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
    input: z.object({ entries }),
    access: 'manager',
    readOnly: true,
    run: ({ core, guildId }, input) => core.lists.impact(guildId, input.entries),
  }),
  importLists: operation({
    input: z.object({ entries, severity: severitySchema.optional() }),
    access: 'manager',
    costly: true,
    run: ({ core, guildId, actor }, { entries, severity }) =>
      core.config.importLists(guildId, entries, actor, severity),
  }),
  repair: operation({
    input: z.object({ entries }),
    access: 'manager',
    costly: true,
    run: async ({ core, guildId, actor }, input) => ({
      undo_id: (await core.config.repair(guildId, input.entries, actor)).historyId,
    }),
  }),
};
