import {
  type Addition,
  counted,
  describeProgress,
  describeReplay,
  MANAGERS,
  mergeEntries,
  noContent,
  PRESETS,
  type Replay,
  type ReplayEntry,
  replayNotes,
  type Trial,
  truncate,
  within,
} from '@bleep/core';
import { channelMention, time } from 'discord.js';
import { buttonRow, controlId } from '../discord/post';
import { card, type Line } from '../interactions/replies';
import type { Call, ChangingReply, Choice, Control, Handler, Reply } from '../interactions/types';
import { fitList, plain } from '../support/format';
import { inList } from './list-option';
import { withUndo } from './undo';

/** A row of buttons. */
const ENTRIES_SHOWN = 5;
const PROGRESS_MS = 2_000;

function describeEntry({ word, list, count, examples, spellings }: ReplayEntry): string {
  const links = examples.slice(0, 2).map(({ url }, index) => `[example ${index + 1}](${url})`);
  const typed = spellings[0] ? `, such as “${plain(spellings[0].typed)}”` : '';
  return `• **${plain(truncate(word, 40))}**${inList(list ?? undefined)}: ${counted(count, 'message')}${typed} · ${links.join(' · ')}`;
}

export function replayLines(replay: Replay): Line[] {
  const { entries, since, unread } = replay;
  const missed = unread.map(({ channel_id, reason }) => `${channelMention(channel_id)} (${plain(reason)})`);
  return [
    `**${describeReplay(replay)}.**${since ? ` The oldest is from ${time(new Date(since), 'R')}.` : ''}`,
    ...entries.slice(0, ENTRIES_SHOWN).map(describeEntry),
    entries.length > ENTRIES_SHOWN &&
      `• and ${entries.length - ENTRIES_SHOWN} more, which the dashboard shows`,
    ...replayNotes(replay),
    missed.length > 0 && `⚠️ Could not read: ${fitList(missed, 400)}`,
  ];
}

/** Answers with what `show` makes of the replay. One that takes a while shows its progress first. */
export async function runReplay(
  call: Call,
  trial: Trial,
  show: (replay: Replay) => Reply,
): Promise<ChangingReply> {
  const { core, guild, actor, tasks } = call;
  const stopping = new AbortController();
  const running = core.replay.run(guild.id, actor, trial, stopping.signal).then(show);
  const next = () => within(PROGRESS_MS, running, undefined);

  async function progress(): Promise<Reply> {
    if (tasks.isStopping()) stopping.abort();
    const reply = card('Trying it on your chat', [
      describeProgress((await core.replay.progress(guild.id)) ?? 0),
    ]);
    return { ...reply, components: [buttonRow({ id: controlId('stop'), label: 'Stop' })] };
  }

  async function* updates(): AsyncGenerator<Reply> {
    while (!(await next())) yield await progress();
    yield await running;
  }

  return (await next()) ?? { ...(await progress()), updates: updates() };
}

export const stop: Control = {
  access: MANAGERS,
  async run({ core, guild }) {
    const wasRunning = await core.replay.cancel(guild.id);
    return card(wasRunning ? 'Stopped' : 'It has finished already', []);
  },
};

function offerToAllow({ word, kind, list, spellings }: ReplayEntry): Choice[] {
  const allowed = kind === 'built_in' ? (spellings[0]?.typed ?? word) : spellings[0]?.typed;
  if (!allowed) return [];
  const name = list ?? undefined;
  const accept = async (click: Call) => {
    const { historyId } = await click.core.config.addWords(
      click.guild.id,
      'allowed',
      [allowed],
      click.actor,
      { name },
    );
    return withUndo(click, card('Allowed', [`“${plain(allowed)}” is allowed${inList(name)}.`]), historyId);
  };
  return [{ label: `Allow “${truncate(allowed, 40)}”`, accept }];
}

function offerToDrop({ word, kind, list, is_new }: ReplayEntry): Choice[] {
  if (kind === 'built_in' || is_new) return [];
  const name = list ?? undefined;
  const accept = async (click: Call) => {
    const from = kind === 'word' ? 'blocked' : 'patterns';
    const { historyId } = await click.core.config.removeWords(click.guild.id, from, [word], click.actor, {
      name,
    });
    return withUndo(
      click,
      card('Removed', [`“${plain(word)}” is no longer blocked${inList(name)}.`]),
      historyId,
    );
  };
  return [{ label: `Remove “${truncate(word, 40)}”`, accept }];
}

/** The result, with a button for each thing that can be done about its commonest entries. `main` comes first. */
export function showReplay(call: Call, replay: Replay, main?: Choice): Reply {
  const reply = card('Tried on your chat', [
    ...replayLines(replay),
    'Nothing was changed, and nobody was punished.',
  ]);
  const shown = replay.entries.slice(0, ENTRIES_SHOWN);
  const [first, ...rest] = [
    ...(main ? [main] : []),
    ...shown.flatMap((one) => [...offerToDrop(one), ...offerToAllow(one)]),
  ];
  if (!first) return reply;
  const rows = { others: rest.slice(0, 3), secondRow: rest.slice(3, 8) };
  return call.confirmations.offer(call, reply, { ...first, ...rows, decline: 'Keep as it is' });
}

export const replay: Handler<'replay'> = async (call, { words, pattern, preset }) => {
  const read = async (list: 'blocked' | 'patterns', content?: string) =>
    content ? [(await call.core.lists.read(call.guild.id, { list, content })).entries] : [];
  const entries = mergeEntries([...(await read('blocked', words)), ...(await read('patterns', pattern))]);
  const additions: Addition[] = [{ ...noContent(), ...entries }];
  return runReplay(call, { additions, settings: preset && PRESETS[preset].settings }, (result) =>
    showReplay(call, result),
  );
};
