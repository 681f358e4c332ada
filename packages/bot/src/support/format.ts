import { type ItemKind, type Problem, summarise, truncate } from '@bleep/core';
import { channelMention, roleMention } from 'discord.js';
import type { Translation } from '../translations';

export const COLORS = { plain: 0xf2591f, good: 0x2e9e5b, warn: 0xe0a100, bad: 0xd93636 } as const;

/**
 * Shows someone's text as it is. discord.js's `escapeMarkdown` escapes only paired marks, so a lone `*` or `|`
 * in one word would pair with the next word's, and it leaves mentions and links alive.
 */
export function plain(text: string): string {
  return text.replace(/[\\*_~`|<>[\]]|:(?=\/\/)|^[#-]/gm, '\\$&');
}

/** A web address up to the punctuation that ends its sentence, or a channel's mention. */
const LINK = /(https?:\/\/[^\s<>[\]]*[^\s<>[\].,;:!?)'"]|<#\d{15,20}>)/;

/** As `plain`, but its addresses and channels can be clicked. An address shows where it leads, and has no preview. */
export const plainWithLinks = (text: string) =>
  text
    .split(LINK)
    .map((part, index) => {
      if (index % 2 === 0) return plain(part);
      return part.startsWith('<') ? part : `<${part}>`;
    })
    .join('');

export const spoiler = (text: string) => `||${plain(text)}||`;

/** As many whole items as fit: a cut through a spoiler would reveal it. */
export function fitList(items: readonly string[], room: number, t?: Translation): string {
  let [shown, length] = [0, 0];
  for (const item of items) {
    length += item.length + 2;
    if (shown && length > room) break;
    shown++;
  }
  return summarise(items, shown, items.length, t?.andMore);
}

/** In pages that each hold no more than `most`, with two characters between items. */
export function paginate(items: string[], most: { items: number; characters: number }): string[][] {
  const pages: string[][] = [];
  let length = 0;
  for (const item of items) {
    const last = pages.at(-1);
    length += item.length + 2;
    if (last && last.length < most.items && length <= most.characters) last.push(item);
    else {
      pages.push([item]);
      length = item.length + 2;
    }
  }
  return pages;
}

export const wordList = (words: readonly string[], room = 800) => fitList(words.map(plain), room);

export function showItem(value: string, kind: ItemKind): string {
  if (kind === 'word') return plain(truncate(value, 40));
  return kind === 'channel' ? channelMention(value) : roleMention(value);
}

export function showProblem({ level, message, cure, channel_ids }: Problem): string {
  const places = channel_ids ? ` (${summarise(channel_ids.map(channelMention), 10)})` : '';
  return `${level === 'error' ? '❌' : '⚠️'} ${plain(message)}${places} ${plain(cure)}`;
}
