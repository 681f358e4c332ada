import {
  additionsOf,
  among,
  counted,
  entryNoun,
  isHarmful,
  type ListPreview,
  type ListResult,
  type Split,
  WORD_LISTS,
  type WordList,
} from '@bleep/core';
import { card, type Line } from '../interactions/replies';
import type { Call, Choice, Handler, Options, Reply } from '../interactions/types';
import { wordList } from '../support/format';
import { describeImpact, review, worstOf } from './impact';
import { inList } from './list-option';
import { otherReading, previewWithout, readingLines, sizeOf } from './reading';

interface Typed {
  list: WordList;
  /** Of a named list. */
  name?: string;
  content: string;
  severity?: Options<'addword'>['severity'];
}

function additionTitle(list: WordList, { changed, graded }: ListResult): string {
  if (!changed.length) return graded.length ? 'Severity changed' : 'Nothing added';
  return `${list === 'allowed' ? 'Allowed' : 'Blocked'} ${counted(changed.length, entryNoun(list))}`;
}

function describeAddition(list: WordList, { changed, unchanged }: ListResult, name?: string): Line[] {
  return [
    changed.length > 0 && `Added${inList(name)}: ${wordList(changed)}`,
    unchanged.length > 0 && `These ${entryNoun(list)}s already exist: ${wordList(unchanged, 400)}`,
  ];
}

function offerToAllow(ordinary: string[], name?: string): Choice[] {
  if (!ordinary.length) return [];
  async function accept({ core, guild, actor }: Call) {
    const result = await core.config.addWords(guild.id, 'allowed', ordinary, actor, { name });
    return card(additionTitle('allowed', result), describeAddition('allowed', result, name), {
      color: 'good',
    });
  }
  const label = `Allow ${ordinary.length === 1 ? 'this word' : `these ${ordinary.length} words`}`;
  return [{ label, style: 'Primary', accept }];
}

async function store(call: Call, typed: Typed, preview: ListPreview): Promise<Reply> {
  const { core, guild, actor } = call;
  const { list, severity } = typed;
  const name = preview.targets[0]?.name;
  const result = await core.config.addWords(guild.id, list, preview.entries[WORD_LISTS[list]], actor, {
    name,
    severity: severity === 'ungraded' ? null : severity,
  });
  const overruled = among(preview.overruled, result.changed);
  const disguises = preview.previews.length === 1 ? (preview.previews[0]?.disguises ?? []) : [];
  const worst = worstOf(preview);

  const reply = card(
    additionTitle(list, result),
    [
      ...readingLines(preview),
      ...describeAddition(list, result, name),
      result.graded.length > 0 && `Now ${severity}: ${wordList(result.graded, 400)}`,
      disguises.length > 0 && `It also catches disguises such as: ${wordList(disguises, 300)}`,
      overruled.length > 0 &&
        `⚠️ The allow list wins, and holds: ${wordList(overruled, 200)}. See /unallowword.`,
      ...describeImpact(preview, 'This blocks'),
    ],
    { color: worst.length || overruled.length || preview.warnings.length ? 'warn' : 'good' },
  );
  const [first, ...others] = [
    ...offerToAllow([...new Set(worst.flatMap((one) => one.ordinary))], name),
    ...otherReading(preview, async (click, split) => {
      if (result.historyId) await core.config.undo(guild.id, result.historyId, click.actor);
      return add(click, typed, split);
    }),
  ];
  return first
    ? call.confirmations.offer(call, reply, { ...first, others, decline: 'Keep as it is' })
    : reply;
}

function ask(call: Call, typed: Typed, preview: ListPreview): Reply {
  const entries = preview.entries[WORD_LISTS[typed.list]];
  if (!entries.length) return card('Nothing added', ['Every entry was left out.']);
  return review(call, {
    title: `Block ${counted(entries.length, entryNoun(typed.list))}?`,
    lines: [...readingLines(preview), `Not added yet: ${wordList(entries)}`],
    impact: preview,
    label: 'Add',
    additions: additionsOf(preview, preview.entries, typed.severity ?? 'ungraded'),
    bytes: sizeOf(preview),
    accept: (click) => store(click, typed, preview),
    leaveOut: async (click, omitted) => ask(click, typed, await previewWithout(click, preview, omitted)),
    others: otherReading(preview, (click, split) => add(click, typed, split)),
  });
}

export async function add(call: Call, typed: Typed, split?: Split): Promise<Reply> {
  const preview = await call.core.lists.read(
    call.guild.id,
    {
      list: typed.list,
      content: typed.content,
      split,
    },
    { name: typed.name },
  );
  return isHarmful(preview) ? ask(call, typed, preview) : store(call, typed, preview);
}

export const addword: Handler<'addword'> = (call, { words, severity, list: name }) =>
  add(call, { list: 'blocked', name, content: words, severity });
export const allowword: Handler<'allowword'> = (call, { words, list: name }) =>
  add(call, { list: 'allowed', name, content: words });
export const addpattern: Handler<'addpattern'> = (call, { pattern, severity, list: name }) =>
  add(call, { list: 'patterns', name, content: pattern, severity });
