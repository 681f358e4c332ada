import { counted, parseWords, type WordPreview } from '@bleep/core';
import { card } from '../interactions/replies';
import type { Handler } from '../interactions/types';
import { showItem, wordList } from '../support/format';
import { additionTitle, allowWords, describeAddition, wordsOf } from './words';

const WARNED_ENTRIES = 3;
/** The offer covers only words that the answer shows. */
const OFFERED_WORDS = 50;

function warning({ word, ordinary, ordinary_total: total }: WordPreview): string {
  const part = ordinary.length < total ? ', such as' : '';
  return `⚠️ ${showItem(word, 'word')} also blocks ${counted(total, 'ordinary word')}${part}: ${ordinary.join(', ')}`;
}

export const addword: Handler<'addword'> = async (call, { words }) => {
  const { core, guild, actor } = call;
  const result = await core.config.addWords(guild.id, 'blocked', parseWords(words), actor);
  const previews = await core.rules.preview(guild.id, result.changed);
  const allowed = new Set(await wordsOf(call, 'allowed'));
  const overruled = result.changed.filter((word) => allowed.has(word));

  const risky = previews
    .filter((one) => one.ordinary_total)
    .sort((a, b) => b.ordinary_total - a.ordinary_total);
  const each = Math.floor(OFFERED_WORDS / Math.min(risky.length, WARNED_ENTRIES));
  const warned = risky
    .slice(0, WARNED_ENTRIES)
    .map((one) => ({ ...one, ordinary: one.ordinary.slice(0, each) }));
  const others = risky.slice(WARNED_ENTRIES).map(({ word }) => word);
  const disguises = previews.length === 1 ? (previews[0]?.disguises ?? []) : [];

  const reply = card(
    additionTitle('Blocked', result),
    [
      ...describeAddition(result),
      disguises.length > 0 && `It also catches disguises such as: ${wordList(disguises, 300)}`,
      overruled.length > 0 &&
        `⚠️ The allow list wins, and holds: ${wordList(overruled, 200)}. See /unallowword.`,
      ...warned.map(warning),
      others.length > 0 && `⚠️ These block ordinary words too: ${wordList(others, 200)}`,
    ],
    { color: risky.length || overruled.length ? 'warn' : 'good' },
  );
  const ordinary = [...new Set(warned.flatMap((one) => one.ordinary))];
  if (!ordinary.length) return reply;
  return call.confirmations.offer(call, reply, {
    label: `Allow ${ordinary.length === 1 ? 'this word' : `these ${ordinary.length} words`}`,
    style: 'Primary',
    decline: 'Keep blocking them',
    accept: (click) => allowWords(click, ordinary),
  });
};
