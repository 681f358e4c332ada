import { isCategorySelected, isSelected, isSevereEnough } from '../lexicon/lexicon';
import { MASKED, SPLIT } from '../search/transformations';
import type { Rule } from './rule';

export const ALLOW_LIST: Rule = {
  name: 'allow-list',
  reason: 'The allow list covers it.',
  example: 'shit happens',
  options: { allow: ['shit happens'] },
  spares(c) {
    const { allowList } = c.context.setup;
    if (!allowList) return false;
    return c.context.isAllowed(c.from, c.to) || (!c.partial && allowList.allowsEntry(c.spelling));
  },
};

/** What the filter's options leave out. They come last, so that they are named only where nothing else spares a word. */
export const OPTION_RULES: Rule[] = [
  {
    name: 'severity',
    reason: 'It is milder than the filter is set to match.',
    example: 'damn',
    spares: (c) => !isSevereEnough(c.entry, c.context.setup.selection),
  },
  {
    name: 'category',
    reason: 'Its category is turned off.',
    example: 'kys',
    options: { categories: ['slur'] },
    spares: (c) => !isCategorySelected(c.entry, c.context.setup.selection),
  },
  {
    name: 'milder-entry',
    reason: 'The whole word is listed as one that the filter is set to leave.',
    example: 'cockblock',
    unreported: true,
    spares(c) {
      if (c.custom || c.has(MASKED | SPLIT) || (c.literal && !c.compound)) return false;
      const { trie } = c.lexicon;
      const entry = trie.value(trie.follow(c.word))?.entry;
      return (
        entry !== undefined &&
        (entry.severity === 'mild' || !c.compound) &&
        !isSelected(entry, c.context.setup.selection)
      );
    },
  },
  ALLOW_LIST,
];
