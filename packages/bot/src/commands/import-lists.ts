import {
  type Addition,
  type AutoModPreview,
  additionsOf,
  countEntries,
  counted,
  describeEntries,
  describeGrading,
  type Grading,
  gradingLabel,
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
import { inList, readPart } from './list-option';
import { otherReading, previewWithout, readingLines, sizeOf } from './reading';
import { grantLink } from './settings';
import { withUndo } from './undo';

interface Import {
  preview: ListPreview;
  grading: Grading;
  details?: Line[];
  /** Names the place of a skipped entry, where that is not a line. */
  place?(line: number): string;
  others?: Choice[];
  /** The file that `others` keep in memory. */
  bytes?: number;
}

async function apply(call: Call, additions: Addition[]): Promise<Reply> {
  const { core, guild, actor } = call;
  const { added, historyId } = await core.config.importLists(guild.id, additions, actor);
  const lines = [
    `Added ${describeEntries(added)}.`,
    historyId && `The dashboard keeps the old lists as a backup for ${RETENTION.backupDays} days.`,
  ];
  return withUndo(call, card('Imported', lines, { color: 'good' }), historyId);
}

function describeSeverities(preview: ListPreview, grading: Grading): Line[] {
  const sentences = describeGrading(preview, preview.entries, grading);
  if (!sentences.length) return [];
  return [`Severity: ${gradingLabel(preview.grading, grading).toLowerCase()}. ${plain(sentences.join(' '))}`];
}

function propose(call: Call, plan: Import): Reply {
  const { preview, grading, details = [], others = [], bytes = 0 } = plan;
  const { custom_words, patterns, allowed_words } = preview.entries;
  const [target] = preview.targets;
  const additions = additionsOf(preview, preview.entries, grading);
  const lines = [
    ...readingLines(preview, plan.place),
    target && !target.scope && target.name && `They go${inList(target.name)}.`,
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
    lines: [...lines, ...describeSeverities(preview, grading)],
    additions,
    details,
    impact: preview,
    label: 'Import',
    bytes: bytes + sizeOf(preview),
    accept: (click) => apply(click, additions),
    leaveOut: async (click, omitted) =>
      propose(click, { ...plan, preview: await previewWithout(click, preview, omitted) }),
    others,
  });
}

async function proposeFile(
  call: Call,
  source: ListSource,
  name: string | undefined,
  grading: Grading,
): Promise<Reply> {
  const preview = await call.core.lists.read(call.guild.id, source, { name });
  const hint = 'To add its regular expressions, import it again with the list "Patterns".';
  return propose(call, {
    preview,
    grading,
    details: [preview.suggested_patterns.length > 0 && hint],
    others: otherReading(preview, (click, split) => proposeFile(click, { ...source, split }, name, grading)),
    bytes: source.content.length,
  });
}

export const importwords: Handler<'importwords'> = async (call, { file, list: part, severity = 'auto' }) => {
  const { list, name } = readPart(await call.core.rules.requireConfig(call.guild.id), part);
  return proposeFile(call, { list, content: await download(call, file) }, name, severity);
};

function describeRules({ rules, notes }: AutoModPreview): Line[] {
  return [
    rules.length > 0 && `From: ${wordList(rules, 300)}. The rules in Discord stay as they are.`,
    ...notes.map((note) => plain(note)),
  ];
}

export const importautomod: Handler<'importautomod'> = async (call, { severity = 'auto' }) => {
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
    grading: severity,
    details,
    place: (number) => preview.rules[number - 1] ?? '',
  });
};
