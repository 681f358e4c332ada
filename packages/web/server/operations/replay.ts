import { noContent } from '@bleep/core';
import { z } from 'zod';
import { additionsField, nameField, noInput, wordsField } from './fields';
import { operation } from './operation';

/** Trying rules on the server's own recent messages. */
export const replayOperations = {
  replay: operation({
    route: 'POST /replay',
    body: 'list',
    input: z.strictObject({
      words: wordsField.default([]),
      patterns: wordsField.default([]),
      list: nameField,
      // Core checks it against the table of settings.
      settings: z.unknown().optional(),
      additions: additionsField.default([]),
    }),
    access: 'manager',
    readOnly: true,
    costly: true,
    slow: true,
    doc: {
      note: 'Each is optional, and is tried on top of what is stored. It answers 409 while another runs',
      answer:
        '`messages`, `flagged`, `entries: [{ word, count, kind, list, severity, is_new, examples, spellings }]`, `channels`, `since`, `doubtful`, `spared`, `unknown_authors`, `stopped`, `unread`, `closed_channels`',
    },
    run({ core, guildId, actor, signal }, { words, patterns, list, settings, additions }) {
      const typed = { ...noContent(), name: list, custom_words: words, patterns };
      return core.replay.run(guildId, actor, { additions: [typed, ...additions], settings }, signal);
    },
  }),
  replayProgress: operation({
    route: 'GET /replay',
    input: noInput,
    access: 'manager',
    doc: { answer: '`running`, and the `messages` that it has read' },
    async run({ core, guildId }) {
      const messages = await core.replay.progress(guildId);
      return { running: messages !== undefined, messages: messages ?? 0 };
    },
  }),
  cancelReplay: operation({
    route: 'DELETE /replay',
    input: noInput,
    access: 'manager',
    doc: { note: 'The running one then answers with what it has read', answer: '`cancelled`' },
    run: async ({ core, guildId }) => ({ cancelled: await core.replay.cancel(guildId) }),
  }),
};
