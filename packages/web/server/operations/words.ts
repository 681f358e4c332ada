import {
  additionsOf,
  contentIn,
  contentOf,
  countEntries,
  GRADINGS,
  type Grading,
  type ListPreview,
  PRODUCT_NAME,
  Refusal,
  SPLITS,
  severitySchema,
  WORD_LISTS,
  type WordList,
  without,
} from '@bleep/core';
import { z } from 'zod';
import { HttpError } from '../failure';
import { flagParam, idField, listField, nameField, oneOf, wordsField } from './fields';
import { type Call, Download, operation } from './operation';

const listedWords = z.object({ type: listField, words: wordsField, list: nameField });
const inList = z.object({ list: nameField });
const importOptions = { severity: oneOf(Object.keys(GRADINGS) as Grading[]), dry_run: flagParam };

/** Stores the entries, unless it is a dry run. `added` and `existing` are those of `list`. */
async function finishImport<Preview extends ListPreview>(
  { core, guildId, actor }: Call,
  list: WordList,
  preview: Preview,
  { severity, dry_run }: { severity?: Grading; dry_run: boolean },
) {
  const entries = preview.entries[WORD_LISTS[list]];
  // An exported list brings its own severities.
  const additions = additionsOf(
    preview,
    preview.entries,
    severity ?? (preview.grading.own ? 'auto' : 'ungraded'),
  );
  const stored = dry_run ? undefined : await core.config.importLists(guildId, additions, actor);
  const added = stored?.added[WORD_LISTS[list]] ?? without(entries, preview.existing);
  return { ...preview, added, existing: without(entries, added), undo_id: stored?.historyId ?? null };
}

/** The blocked words, allowed words and patterns, and trying them out. */
export const wordOperations = {
  words: operation({
    route: 'GET /words',
    input: inList,
    access: 'manager',
    doc: {
      answer:
        '`custom_words`, `allowed_words`, `patterns`; `word_severities` and `pattern_severities`, by entry',
    },
    run: async ({ core, guildId }, { list }) => contentOf(contentIn(await core.config.get(guildId), list)),
  }),
  exportWords: operation({
    route: 'GET /words/export',
    input: inList,
    access: 'manager',
    doc: { answer: "A download of the list's entries and severities, which imports as any word list does" },
    async run({ core, guildId }, { list }) {
      const { name, text } = await core.transfer.exportList(guildId, list);
      return new Download(name, 'application/json', text);
    },
  }),
  addWords: operation({
    route: 'POST /words',
    body: 'list',
    input: listedWords.extend({ severity: severitySchema.nullish() }),
    access: 'manager',
    doc: {
      note: '`severity` also regrades entries that exist, and `null` makes them ungraded',
      answer: '`added`, `existing`, `undo_id`; `ordinary_share` unless they are allowed words',
    },
    async run({ core, guildId, actor }, { type, words, severity, list: name }) {
      const impact =
        type === 'allowed'
          ? undefined
          : await core.lists.impact(guildId, { [WORD_LISTS[type]]: words }, name);
      const { changed, unchanged, historyId } = await core.config.addWords(guildId, type, words, actor, {
        name,
        severity,
      });
      return {
        added: changed,
        existing: unchanged,
        undo_id: historyId,
        ordinary_share: impact?.ordinary_share,
      };
    },
  }),
  removeWords: operation({
    route: 'DELETE /words',
    body: 'list',
    input: listedWords,
    access: 'manager',
    doc: { answer: '`removed`, `missing`, `undo_id`' },
    async run({ core, guildId, actor }, { type, words, list: name }) {
      const { changed, unchanged, historyId } = await core.config.removeWords(guildId, type, words, actor, {
        name,
      });
      return { removed: changed, missing: unchanged, undo_id: historyId };
    },
  }),
  clearWords: operation({
    route: 'POST /words/clear',
    body: 'list',
    input: z.strictObject({ type: listField, words: wordsField.optional(), list: nameField }),
    access: 'manager',
    doc: {
      note: 'Takes a backup first. Given the `words` that you saw, it leaves any that were added since',
      answer: '`removed`, `undo_id`',
    },
    async run({ core, guildId, actor }, { type, words, list: name }) {
      const { changed, historyId } = await core.config.clearWords(guildId, type, actor, {
        name,
        shown: words,
      });
      return { removed: changed, undo_id: historyId };
    },
  }),
  importWords: operation({
    route: 'POST /words/import',
    body: 'file',
    input: z.object({ type: listField, list: nameField, split: oneOf(SPLITS), ...importOptions }),
    access: 'manager',
    costly: true,
    doc: { note: 'Takes a backup first', answer: "An import's fields, below" },
    async run(call, { type: list, list: name, split, ...options }) {
      const preview = await call.core.lists.read(
        call.guildId,
        { list, split, content: call.bytes },
        { name },
      );
      if (!countEntries(preview.entries) && !preview.skipped_total)
        throw new Refusal('invalid', 'No new valid words found in the file');
      return finishImport(call, list, preview, options);
    },
  }),
  importAutoMod: operation({
    route: 'POST /automod/import',
    input: z.object(importOptions),
    access: 'manager',
    costly: true,
    doc: {
      note: 'Takes a backup first. Each rule becomes a named list, with its exemptions as the scope',
      answer: "An import's fields, and `rules`, `exempt_channels`, `exempt_roles`, `notes`",
    },
    async run(call, options) {
      const preview = await call.core.lists.readAutoMod(call.guildId, call.actor);
      if (!preview)
        throw new HttpError('conflict', `${PRODUCT_NAME} needs Manage Server to read AutoMod rules.`);
      return finishImport(call, 'blocked', preview, options);
    },
  }),
  previewWords: operation({
    route: 'POST /words/preview',
    body: 'json',
    input: listedWords,
    access: 'manager',
    readOnly: true,
    costly: true,
    doc: { answer: '`ordinary_share`; `previews`, one for each entry; `warnings`' },
    run: ({ core, guildId }, { type, words, list }) =>
      core.lists.previewEach(guildId, type === 'patterns' ? 'pattern' : 'word', words, list),
  }),
  testFilter: operation({
    route: 'POST /test-filter',
    body: 'json',
    input: z.object({
      message: z.string({ error: 'must be text' }).min(1, 'must not be empty'),
      channel_id: idField.optional(),
      member: z.string({ error: 'must be an id or a name' }).max(100).optional(),
    }),
    access: 'manager',
    readOnly: true,
    doc: {
      note: '`member` is an id or a username. Without it, a member with no role speaks',
      answer:
        '`would_block`, `blocked_words`, `matches`, `allowed`, `out_of_scope`, `reasons`, `mode`, `level`, `exemption`, `consequence`, `member`',
    },
    async run({ core, guildId }, { message, channel_id: channelId, member: wanted }) {
      const { member = null, ...situation } = await core.guilds.situation(guildId, {
        channelId,
        member: wanted,
      });
      return { ...(await core.rules.explain(guildId, message, situation)), member };
    },
  }),
};
