import {
  countEntries,
  type ListPreview,
  PRODUCT_NAME,
  Refusal,
  SPLITS,
  validate,
  WORD_LISTS,
  type WordList,
  without,
} from '@bleep/core';
import { z } from 'zod';
import { HttpError } from '../failure';
import { flagParam, listField, oneOf, wordsField } from './fields';
import type { ApiRoute, Call } from './route';

const listBody = z.object({ type: listField });
const wordsBody = listBody.extend({ words: wordsField });
const dryRunQuery = z.object({ dry_run: flagParam });
const importQuery = listBody.extend({ ...dryRunQuery.shape, split: oneOf(SPLITS) });
const testBody = z.object({ message: z.string({ error: 'must be text' }).min(1, 'must not be empty') });

/** Stores what was read, unless it is a dry run. `added` and `existing` are those of `list`. */
async function finishImport(call: Call, list: WordList, preview: ListPreview, channels: string[] = []) {
  const { core, guildId, actor, query } = call;
  const entries = preview.entries[WORD_LISTS[list]];
  const stored = validate(dryRunQuery, query).dry_run
    ? undefined
    : await core.config.importLists(guildId, { ...preview.entries, bypass_channels: channels }, actor);
  const added = stored?.added[WORD_LISTS[list]] ?? without(entries, preview.existing);
  return {
    success: true,
    ...preview,
    added,
    existing: without(entries, added),
    undo_id: stored?.historyId ?? null,
  };
}

/** The blocked words, allowed words and patterns, and trying them out. */
export const wordRoutes: ApiRoute[] = [
  {
    method: 'get',
    path: '/words',
    async handle({ core, guildId }) {
      const { custom_words, allowed_words, patterns } = await core.config.get(guildId);
      return { success: true, custom_words, allowed_words, patterns };
    },
  },
  {
    method: 'post',
    path: '/words',
    body: 'list',
    async handle({ core, guildId, actor, body }) {
      const { type, words } = validate(wordsBody, body);
      const impact =
        type === 'allowed' ? undefined : await core.lists.impact(guildId, { [WORD_LISTS[type]]: words });
      const { changed, unchanged } = await core.config.addWords(guildId, type, words, actor);
      return { success: true, added: changed, existing: unchanged, ordinary_share: impact?.ordinary_share };
    },
  },
  {
    method: 'delete',
    path: '/words',
    body: 'list',
    async handle({ core, guildId, actor, body }) {
      const { type, words } = validate(wordsBody, body);
      const { changed, unchanged } = await core.config.removeWords(guildId, type, words, actor);
      return { success: true, removed: changed, missing: unchanged };
    },
  },
  {
    method: 'post',
    path: '/words/clear',
    body: 'json',
    async handle({ core, guildId, actor, body }) {
      const { changed, historyId } = await core.config.clearWords(
        guildId,
        validate(listBody.strict(), body).type,
        actor,
      );
      return { success: true, removed: changed, undo_id: historyId };
    },
  },
  {
    method: 'post',
    path: '/words/import',
    body: 'file',
    costly: true,
    async handle(call) {
      const { type: list, split } = validate(importQuery, call.query);
      const preview = await call.core.lists.read(call.guildId, { list, split, content: call.bytes });
      if (!countEntries(preview.entries) && !preview.skipped_total)
        throw new Refusal('invalid', 'No new valid words found in the file');
      return finishImport(call, list, preview);
    },
  },
  {
    method: 'post',
    path: '/automod/import',
    costly: true,
    async handle(call) {
      const preview = await call.core.lists.readAutoMod(call.guildId);
      if (!preview)
        throw new HttpError('conflict', `${PRODUCT_NAME} needs Manage Server to read AutoMod rules.`);
      return finishImport(
        call,
        'blocked',
        preview,
        preview.exempt_channels.map(({ id }) => id),
      );
    },
  },
  {
    method: 'post',
    path: '/words/preview',
    body: 'json',
    costly: true,
    async handle({ core, guildId, body }) {
      const { type, words } = validate(wordsBody, body);
      return {
        success: true,
        ...(await core.lists.previewEach(guildId, type === 'patterns' ? 'pattern' : 'word', words)),
      };
    },
  },
  {
    method: 'post',
    path: '/test-filter',
    body: 'json',
    handle: async ({ core, guildId, body }) => ({
      success: true,
      ...(await core.rules.explain(guildId, validate(testBody, body).message)),
    }),
  },
];
