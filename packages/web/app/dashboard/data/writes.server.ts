import type { Core } from '@bleep/core';
import { type Actor, checkJsonSize, Refusal, SPLITS, WORD_LIST_NAMES } from '@bleep/core/shared';
import type { ActionFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { wordsField as words } from '../../../server/api/fields';
import { requireGuild, requireUser } from '../../server/guards.server';

interface Scope {
  core: Core;
  guildId: string;
  actor: Actor;
}

function read<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Refusal('invalid', `${issue?.path.join('.') || 'request'}: ${issue?.message}`);
}

/** Checks the shape alone. The rules are core's, the same for chat and the API. */
function intent<Shape extends z.ZodRawShape, Result>(
  shape: Shape,
  run: (scope: Scope, input: z.infer<z.ZodObject<Shape>>) => Promise<Result>,
) {
  const schema = z.object(shape);
  return { schema, run: (scope: Scope, input: unknown) => run(scope, read(schema, input)) };
}

const list = z.enum(WORD_LIST_NAMES);
const entries = z.object({ custom_words: words, allowed_words: words, patterns: words });
const id = z.string();
const text = z.string();

const INTENTS = {
  addWords: intent({ list, words }, async ({ core, guildId, actor }, input) => {
    const { changed, historyId } = await core.config.addWords(guildId, input.list, input.words, actor);
    return { added: changed.length, historyId };
  }),
  importLists: intent({ entries, channels: words }, ({ core, guildId, actor }, input) =>
    core.config.importLists(guildId, { ...input.entries, bypass_channels: input.channels }, actor),
  ),
  repair: intent({ entries }, async ({ core, guildId, actor }, input) => {
    return (await core.config.repair(guildId, input.entries, actor)).historyId;
  }),
  undo: intent({ id }, async ({ core, guildId, actor }, input) => {
    return (await core.config.undo(guildId, input.id, actor)).changes.length;
  }),
  removeWords: intent({ list, words }, async ({ core, guildId, actor }, input) => {
    return (await core.config.removeWords(guildId, input.list, input.words, actor)).changed.length;
  }),
  clearWords: intent({ list }, async ({ core, guildId, actor }, input) => {
    return (await core.config.clearWords(guildId, input.list, actor)).historyId;
  }),
  bypassChannel: intent({ id, on: z.boolean() }, async ({ core, guildId, actor }, input) => {
    await core.config[input.on ? 'addBypassChannel' : 'removeBypassChannel'](guildId, input.id, actor);
  }),
  bypassRole: intent({ id, on: z.boolean() }, async ({ core, guildId, actor }, input) => {
    await core.config[input.on ? 'addBypassRole' : 'removeBypassRole'](guildId, input.id, actor);
  }),
  saveSettings: intent({ settings: z.unknown() }, async ({ core, guildId, actor }, input) => {
    await core.config.updateSettings(guildId, input.settings, actor);
    return core.now().toISOString();
  }),
  pardon: intent({ id, allow: words.optional() }, ({ core, guildId, actor }, input) =>
    core.moderation.pardon(guildId, input.id, actor, input.allow),
  ),
  eraseMember: intent({ id }, ({ core, guildId }, input) => core.moderation.eraseMember(guildId, input.id)),
  backUp: intent({}, ({ core, guildId }) => core.transfer.backUp(guildId)),
  restoreBackup: intent({ id, omit: words }, async ({ core, guildId, actor }, input) => {
    return (await core.transfer.restoreBackup(guildId, input.id, actor, input.omit)).undo_id;
  }),
};

/** Posted because they carry text, which must stay out of addresses and logs. They change nothing. */
const QUESTIONS = {
  testFilter: intent({ text }, ({ core, guildId }, input) => core.rules.explain(guildId, input.text)),
  readTyped: intent(
    { list, text, split: z.enum(SPLITS).optional(), omit: words },
    ({ core, guildId }, input) =>
      core.lists.read(guildId, { list: input.list, content: input.text, split: input.split }, input.omit),
  ),
  measureEntries: intent({ entries }, ({ core, guildId }, input) =>
    core.lists.impact(guildId, input.entries),
  ),
  readAutoMod: intent({}, async ({ core, guildId }) => (await core.lists.readAutoMod(guildId)) ?? null),
  previewBackup: intent({ id, omit: words }, async ({ core, guildId }, input) => {
    const backup = await core.transfer.openBackup(guildId, input.id);
    return core.transfer.preview(guildId, Buffer.from(backup.text), input.omit);
  }),
};

const ALL = { ...INTENTS, ...QUESTIONS };

export type Intent = keyof typeof ALL;
export type InputOf<I extends Intent> = z.input<(typeof ALL)[I]['schema']>;
export type ResultOf<I extends Intent> = Awaited<ReturnType<(typeof ALL)[I]['run']>>;
/** `error` is null when the server gave no answer. */
export type Outcome = { ok: true; changed: boolean; result: unknown } | { ok: false; error: string | null };

const envelope = z.object({
  guild: z.string(),
  intent: z.enum(Object.keys(ALL) as Intent[]),
  input: z.unknown(),
});

async function readJson(request: Request): Promise<unknown> {
  const bytes = new Uint8Array(await request.arrayBuffer());
  checkJsonSize(bytes, 'request');
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** The guild is the one that the request names, never the session's: another window may have moved that. */
export async function runIntent(args: ActionFunctionArgs): Promise<Outcome> {
  const { core, explain } = args.context;
  await requireUser(args);
  const body: unknown = await readJson(args.request).catch(() => undefined);
  const { guild, actor } = await requireGuild(
    args,
    envelope.pick({ guild: true }).safeParse(body).data?.guild,
  );
  try {
    const { intent: name, input } = read(envelope, body);
    const result = await ALL[name].run({ core, guildId: guild.id, actor }, input);
    return { ok: true, changed: name in INTENTS, result };
  } catch (error) {
    return { ok: false, error: explain(error).error };
  }
}
