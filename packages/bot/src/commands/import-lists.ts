import {
  type AutoModPreview,
  countEntries,
  counted,
  describeEntries,
  type ListPreview,
  type ListSource,
  LOOSENING_LEFT_OUT,
  PRODUCT_NAME,
  RETENTION,
} from '@bleep/core';
import { download } from '../discord/download';
import { card, type Line } from '../interactions/replies';
import type { Call, Choice, Handler, Reply } from '../interactions/types';
import { plain, wordList } from '../support/format';
import { review } from './impact';
import { otherReading, previewWithout, readingLines, sizeOf } from './reading';
import { grantLink } from './settings';
import { withUndo } from './undo';

interface Import {
  preview: ListPreview;
  details?: Line[];
  /** Names the place of a skipped entry, where that is not a line. */
  place?(line: number): string;
  others?: Choice[];
  /** The file that `others` keep in memory. */
  bytes?: number;
}

async function apply(call: Call, { entries }: ListPreview): Promise<Reply> {
  const { core, guild, actor } = call;
  const { added, historyId } = await core.config.importLists(guild.id, entries, actor);
  const lines = [
    `Added ${describeEntries(added)}.`,
    historyId && `The dashboard keeps the old lists as a backup for ${RETENTION.backupDays} days.`,
  ];
  return withUndo(call, card('Imported', lines, { color: 'good' }), historyId);
}

function propose(call: Call, plan: Import): Reply {
  const { preview, details = [], others = [], bytes = 0 } = plan;
  const { custom_words, patterns, allowed_words } = preview.entries;
  const lines = [
    ...readingLines(preview, plan.place),
    custom_words.length > 0 && `To block: ${wordList(custom_words, 300)}`,
    patterns.length > 0 && `Patterns: ${wordList(patterns, 200)}`,
    allowed_words.length > 0 && `To allow: ${wordList(allowed_words, 200)}`,
    preview.loosening.length > 0 && `⚠️ ${LOOSENING_LEFT_OUT}: ${wordList(preview.loosening, 200)}`,
    preview.existing.length > 0 && `Already listed: ${counted(preview.existing.length, 'entry', 'entries')}.`,
  ];
  if (countEntries(preview.entries) === preview.existing.length)
    return card('Nothing new to import', [...lines, ...details]);
  return review(call, {
    title: 'Import these?',
    lines,
    details,
    impact: preview,
    label: 'Import',
    bytes: bytes + sizeOf(preview),
    accept: (click) => apply(click, preview),
    leaveOut: async (click, omitted) =>
      propose(click, { ...plan, preview: await previewWithout(click, preview, omitted) }),
    others,
  });
}

async function proposeFile(call: Call, source: ListSource): Promise<Reply> {
  const preview = await call.core.lists.read(call.guild.id, source);
  const hint = 'To add its regular expressions, import it again with the list "Patterns".';
  return propose(call, {
    preview,
    details: [preview.suggested_patterns.length > 0 && hint],
    others: otherReading(preview, (click, split) => proposeFile(click, { ...source, split })),
    bytes: source.content.length,
  });
}

export const importwords: Handler<'importwords'> = async (call, { file, list = 'blocked' }) =>
  proposeFile(call, { list, content: await download(call, file) });

function describeRules({ rules, notes }: AutoModPreview): Line[] {
  return [
    rules.length > 0 && `From: ${wordList(rules, 300)}. The rules in Discord stay as they are.`,
    ...notes.map((note) => `⚠️ ${plain(note)}`),
  ];
}

export const importautomod: Handler<'importautomod'> = async (call) => {
  const preview = await call.core.lists.readAutoMod(call.guild.id, call.actor);
  if (!preview) {
    const lines = [
      `Discord shows AutoMod rules only to a bot with Manage Server. ${await grantLink(call, ['ManageGuild'])}, then run this again.`,
    ];
    return card(`${PRODUCT_NAME} needs Manage Server`, lines, { color: 'warn' });
  }
  const details = describeRules(preview);
  if (!preview.rules.length)
    return card('Nothing to import', ['This server has no keyword rule of its own that is on.', ...details]);
  return propose(call, {
    preview,
    details,
    place: (number) => preview.rules[number - 1] ?? '',
  });
};
