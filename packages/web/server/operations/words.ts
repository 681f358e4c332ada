import {
  countEntries,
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
import { flagParam, idField, listField, noInput, oneOf, wordsField } from './fields';
import { type Call, operation } from './operation';

const listedWords = z.object({ type: listField, words: wordsField });

/** Stores the entries, unless it is a dry run. `added` and `existing` are those of `list`. */
async function finishImport<Preview extends ListPreview>(
  { core, guildId, actor }: Call,
  list: WordList,
  preview: Preview,
  isDryRun: boolean,
) {
  const entries = preview.entries[WORD_LISTS[list]];
  const stored = isDryRun ? undefined : await core.config.importLists(guildId, preview.entries, actor);
  const added = stored?.added[WORD_LISTS[list]] ?? without(entries, preview.existing);
  return { ...preview, added, existing: without(entries, added), undo_id: stored?.historyId ?? null };
}

/** The blocked words, allowed words and patterns, and trying them out. */
export const listOperations = {
  words: operation({
    route: 'GET /words',
    input: noInput,
    access: 'manager',
    doc: {
      answer:
        '`custom_words`, `allowed_words`, `patterns`; `word_severities` and `pattern_severities`, by entry',
    },
    async run({ core, guildId }) {
      const { custom_words, allowed_words, patterns, word_severities, pattern_severities } =
        await core.config.get(guildId);
      return { custom_words, allowed_words, patterns, word_severities, pattern_severities };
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
    async run({ core, guildId, actor }, { type, words, severity }) {
      const impact =
        type === 'allowed' ? undefined : await core.lists.impact(guildId, { [WORD_LISTS[type]]: words });
      const { changed, unchanged, historyId } = await core.config.addWords(guildId, type, words, actor, {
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
    async run({ core, guildId, actor }, { type, words }) {
      const { changed, unchanged, historyId } = await core.config.removeWords(guildId, type, words, actor);
      return { removed: changed, missing: unchanged, undo_id: historyId };
    },
  }),
  clearWords: operation({
    route: 'POST /words/clear',
    body: 'list',
    input: z.strictObject({ type: listField, words: wordsField.optional() }),
    access: 'manager',
    doc: {
      note: 'Takes a backup first. Given the `words` that you saw, it leaves any that were added since',
      answer: '`removed`, `undo_id`',
    },
    async run({ core, guildId, actor }, { type, words }) {
      const { changed, historyId } = await core.config.clearWords(guildId, type, actor, words);
      return { removed: changed, undo_id: historyId };
    },
  }),
  importWords: operation({
    route: 'POST /words/import',
    body: 'file',
    input: z.object({ type: listField, split: oneOf(SPLITS), dry_run: flagParam }),
    access: 'manager',
    costly: true,
    doc: { note: 'Takes a backup first', answer: "An import's fields, below" },
    async run(call, { type: list, split, dry_run }) {
      const preview = await call.core.lists.read(call.guildId, { list, split, content: call.bytes });
      if (!countEntries(preview.entries) && !preview.skipped_total)
        throw new Refusal('invalid', 'No new valid words found in the file');
      return finishImport(call, list, preview, dry_run);
    },
  }),
  importAutoMod: operation({
    route: 'POST /automod/import',
    input: z.object({ dry_run: flagParam }),
    access: 'manager',
    costly: true,
    doc: {
      note: 'Takes a backup first. The exempt channels and roles are named, and left out',
      answer: "An import's fields, and `rules`, `exempt_channels`, `exempt_roles`, `notes`",
    },
    async run(call, { dry_run }) {
      const preview = await call.core.lists.readAutoMod(call.guildId, call.actor);
      if (!preview)
        throw new HttpError('conflict', `${PRODUCT_NAME} needs Manage Server to read AutoMod rules.`);
      return finishImport(call, 'blocked', preview, dry_run);
    },
  }),
  previewWords: operation({
    route: 'POST /words/preview',
    body: 'json',
    input: listedWords,
    access: 'manager',
    readOnly: true,
    costly: true,
    doc: { answer: '`ordinary_share`; `previews`, one for each entry' },
    run: ({ core, guildId }, { type, words }) =>
      core.lists.previewEach(guildId, type === 'patterns' ? 'pattern' : 'word', words),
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
        '`would_block`, `blocked_words`, `matches`, `allowed`, `reasons`, `mode`, `level`, `exemption`, `consequence`, `member`',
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
