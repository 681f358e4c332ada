import { parseWordFile, Refusal, validate } from '@bleep/core';
import { z } from 'zod';
import { listField, textParam, wordsField } from './fields';
import type { ApiRoute } from './route';

const listBody = z.object({ type: listField });
const wordsBody = listBody.extend({ words: wordsField });
const importQuery = listBody.extend({ name: textParam });
const testBody = z.object({ message: z.string({ error: 'must be text' }).min(1, 'must not be empty') });

/** The blocked and allowed lists, and trying them out. */
export const wordRoutes: ApiRoute[] = [
  {
    method: 'get',
    path: '/words',
    async handle({ core, guildId }) {
      const { custom_words, allowed_words } = await core.config.get(guildId);
      return { success: true, custom_words, allowed_words };
    },
  },
  {
    method: 'post',
    path: '/words',
    body: 'list',
    async handle({ core, guildId, actor, body }) {
      const { type, words } = validate(wordsBody, body);
      const { changed, unchanged } = await core.config.addWords(guildId, type, words, actor);
      return { success: true, added: changed, existing: unchanged };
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
      const { changed } = await core.config.clearWords(
        guildId,
        validate(listBody.strict(), body).type,
        actor,
      );
      return { success: true, removed: changed };
    },
  },
  {
    method: 'post',
    path: '/words/import',
    body: 'file',
    costly: true,
    async handle({ core, guildId, actor, query, bytes }) {
      const { type, name = 'words.txt' } = validate(importQuery, query);
      const words = parseWordFile(name, bytes);
      if (!words.length) throw new Refusal('invalid', 'No new valid words found in the file');
      const { changed, unchanged } = await core.config.addWords(guildId, type, words, actor);
      return { success: true, added: changed, existing: unchanged };
    },
  },
  {
    method: 'post',
    path: '/words/preview',
    body: 'json',
    costly: true,
    handle: async ({ core, guildId, body }) => ({
      success: true,
      previews: await core.rules.preview(guildId, validate(wordsBody, body).words),
    }),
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
