import { Dictionary, type DictionaryData } from '../dictionary/dictionary';
import { formsOf } from '../languages/forms';
import { languageOf } from '../languages/language';
import { isSelected } from '../lexicon/grades';
import type { Entry } from '../lexicon/lexicon';
import { dependsOnContext, needsHostileContext } from '../list/contexts';
import { builtInSpellings } from '../list/spellings';
import { foldEntry } from '../normalize/cells';
import type { Settings } from '../options';

/** How many forms of a pack's principal words come before the other entries' forms. A verb may have hundreds. */
const LEADING_FORMS = 6;

/** The exact spellings that no context and no other language spares, most important first. */
export function listPlainSpellings(
  { selection, packs }: Pick<Settings, 'selection' | 'packs'>,
  english: DictionaryData,
): string[] {
  const dictionary = new Dictionary(
    english,
    packs.map(({ words }) => words),
  );
  const isWordElsewhere = (written: string, { language }: Entry) =>
    [undefined, ...packs].some(
      (other) => other !== language?.pack && dictionary.of(other?.words).isSafe(foldEntry(written)),
    );
  const withSenses = new Set(
    builtInSpellings().flatMap(({ key, entry }) => (needsHostileContext(entry) ? key : [])),
  );
  const counts = new Map<Entry, number>();
  function tierOf(written: string, entry: Entry): number {
    const count = (counts.get(entry) ?? 0) + 1;
    counts.set(entry, count);
    if (entry.oftenDisguised && (!entry.language || count <= LEADING_FORMS)) return 0;
    return written === entry.word ? 1 : 2 + count * Math.sign(packs.length);
  }

  const spellings = [
    ...builtInSpellings().map(({ key, entry, exact }) => ({ written: key, entry, exact })),
    ...packs.flatMap((pack) => [...formsOf(languageOf(pack))]),
  ]
    .filter(({ entry, exact }) => exact && isSelected(entry, selection) && !dependsOnContext(entry))
    .filter(({ written, entry }) => !isWordElsewhere(written, entry) && !withSenses.has(written))
    .map(({ written, entry }) => ({ written, tier: tierOf(written, entry) }))
    .sort((a, b) => a.tier - b.tier);
  return [...new Set(spellings.map(({ written }) => written))];
}
