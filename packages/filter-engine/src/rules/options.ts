import { isCategorySelected, isSelected, isSevereEnough, severityOf } from '../lexicon/grades';
import * as T from '../search/transformations';
import type { Rules } from './rule';

/** What the filter's options leave out. They come last, so that they are named only where nothing else spares a word. */
export const OPTIONS: Rules = {
  severity: {
    reason: 'It is milder than the filter is set to match.',
    example: 'damn',
    spares: (c) => !isSevereEnough(c.entry, c.context.setup.selection, c.severity),
  },
  category: {
    reason: 'Its category is turned off.',
    example: 'kys',
    options: { categories: ['slur'] },
    spares: (c) => !isCategorySelected(c.entry, c.context.setup.selection),
  },
  // The whole word is listed as one that the filter is set to leave.
  'milder-entry': {
    example: 'cockblock',
    spares(c) {
      if (c.custom || c.has(T.MASKED | T.SPLIT) || (c.literal && !c.compound)) return false;
      const listed = c.listed(c.word);
      if (!listed) return false;
      const { selection } = c.context.setup;
      const severity = severityOf(listed, selection);
      return (severity === 'mild' || !c.compound) && !isSelected(listed.entry, selection, severity);
    },
  },
  'allow-list': {
    reason: 'The allow list covers it.',
    example: 'shit happens',
    options: { allow: ['shit happens'] },
    spares: (c) =>
      c.context.isAllowed(c.from, c.to) ||
      (!c.partial && !!c.context.setup.allowList?.allowsEntry(c.spelling, c.text)),
  },
};
