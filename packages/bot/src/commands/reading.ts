import {
  describeReading,
  formatCount,
  type ListPreview,
  type Reading,
  type Split,
  without,
  withoutEntries,
} from '@bleep/core';
import type { Line } from '../interactions/replies';
import type { Call, Choice, Reply } from '../interactions/types';
import { plain } from '../support/format';

const SKIPPED_SHOWN = 3;

/** How it was read, what was skipped, and what may not work as meant. */
export function readingLines(reading: ListPreview, place = (line: number) => `Line ${line}`): Line[] {
  const { skipped, skipped_total: total } = reading;
  return [
    describeReading(reading),
    ...skipped
      .slice(0, SKIPPED_SHOWN)
      .map(({ line, reason }) => `Skipped. ${plain(`${place(line)}: ${reason}`)}`),
    total > SKIPPED_SHOWN && `And ${formatCount(total - SKIPPED_SHOWN)} more were skipped.`,
    ...reading.warnings.slice(0, SKIPPED_SHOWN).map((warning) => `⚠️ ${plain(warning)}`),
  ];
}

/** Where only spaces could separate the entries, a button that reads them the other way. */
export function otherReading(
  { ambiguous, split }: Reading,
  readAgain: (call: Call, split: Split) => Promise<Reply>,
): Choice[] {
  if (!ambiguous) return [];
  return split === 'words'
    ? [{ label: 'Read as one phrase', accept: (click) => readAgain(click, 'phrases') }]
    : [{ label: 'Read as separate words', accept: (click) => readAgain(click, 'words') }];
}

/** The same preview, measured again without some blocked entries. */
export async function previewWithout<Preview extends ListPreview>(
  { core, guild }: Call,
  preview: Preview,
  omitted: string[],
): Promise<Preview> {
  const entries = withoutEntries(preview.entries, omitted);
  const existing = without(preview.existing, omitted);
  return {
    ...preview,
    entries,
    existing,
    ...(await core.lists.impact(guild.id, entries, preview.targets[0]?.name)),
  };
}

/** About how much memory they take. */
export const sizeOfEntries = (entries: string[]) =>
  entries.reduce((bytes, entry) => bytes + 2 * entry.length + 32, 0);

export const sizeOf = ({ entries }: Reading) => sizeOfEntries(Object.values(entries).flat());
