import type { Pack } from '../languages/pack';
import { readDefinition } from './read-definition';
import { buildSafeWords } from './safe-words';
import type { BuiltPack, PackDefinition } from './types';

export { ALONE, after, before, endsClause, every, near, typed } from '../list/context-patterns';
export { each, endings, FIXED, oftenDisguised, root } from '../list/root';
export type * from './types';

/**
 * Builds a pack for a language that the engine lacks. It tries every word of the word lists, so build it once and
 * keep it. Throws a `TypeError` that names the field at fault. LANGUAGES.md is the guide.
 * @example
 * const { pack } = buildPack({
 *   code: 'nl',
 *   groups: [{ category: 'insult', severity: 'strong', roots: [oftenDisguised('klootzak', endings('- ken'), 'partners')] }],
 *   words: { ranked: dutchWordsByFrequency },
 * });
 * createFilter({ languages: [pack] }).test('kl00tzak'); // true
 */
export function buildPack(definition: PackDefinition): BuiltPack {
  const { pack, lists } = readDefinition(definition);
  const { words, flagged, vetoes } = buildSafeWords(pack, lists);
  const built: Pack = { ...pack, words };
  return { pack: built, flagged, vetoes };
}
