import { createFilter } from '@profanity/filter-engine';
import { ORDINARY_WORDS } from '../../packages/core/src/lists/preview/ordinary-words.generated';
import { sequence, syntheticMessages } from '../speed/messages';

export const OFFENSIVE_ONE_IN = 20;
const INSULTS = ['fuck', 'f.u.c.k', 'sh1t', 'SHIIIT', 'b!tch', 'bullshit', 'a s s h o l e', 'fucking'];

/** Twenty made-up words for each guild, so that no two guilds share a filter. */
export const customWords = (guild: number): string[] =>
  Array.from({ length: 20 }, (_, word) => `zq${(guild * 20 + word + 50_000).toString(36)}xj`);

export interface Line {
  guild: number;
  content: string;
  offensive: boolean;
}

/** Seeded chat, in which every twentieth line ends with an insult. */
export function writeChat(count: number, guilds: number): Line[] {
  const filter = createFilter();
  const next = sequence(2);
  const lines: Line[] = [];
  for (const text of syntheticMessages(ORDINARY_WORDS.split(' '), count * 1.1)) {
    const offensive = lines.length % OFFENSIVE_ONE_IN === 0;
    const content = offensive ? `${text} ${INSULTS[Math.floor(next() * INSULTS.length)]}` : text;
    // This measures load, not accuracy, and has to know how many deletions to wait for.
    if (filter.test(content) !== offensive) continue;
    if (lines.push({ guild: Math.floor(next() * guilds), content, offensive }) === count) return lines;
  }
  throw new Error('The filter flagged too much of the clean chat.');
}
