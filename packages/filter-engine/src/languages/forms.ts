import { type Entry, entryOf } from '../lexicon/lexicon';
import { expand } from '../list/inflect';
import { otherStems } from '../list/root';
import { withPlainLetters } from '../normalize/accents';
import { SHORT_ENTRY } from '../thresholds';
import type { Language } from './language';

/** Applies pairs such as `qu:k v:b` in one pass, the earlier first. A `^` or `$` ties one to that end of the text. */
function replacer(pairs: string): (text: string) => string {
  const parts = pairs
    .trim()
    .split(/\s+/)
    .map((pair) => pair.split(':'));
  const pattern = new RegExp(parts.map(([from]) => `(${from.replace('+', '\\+')})`).join('|'), 'g');
  return (text) => text.replace(pattern, (found, ...groups) => parts[groups.indexOf(found)][1]);
}

/** A way to write an entry, with its accents. */
export interface Form {
  written: string;
  entry: Entry;
  exact: boolean;
}

/** The roots of a language, multiplied out. */
export function* formsOf(language: Language, firstRank = 0): Generator<Form> {
  const { pack } = language;
  const respellings = pack.respellings.map(replacer);
  const join = replacer(`${pack.joins ?? ''} +:`);
  let rank = firstRank;
  for (const group of pack.groups()) {
    for (const root of group.roots) {
      const inflected = (stem: string) => root.endings.map((ending) => join(`${stem}+${ending}`));
      const forms = expand(root.pattern).flatMap(inflected);
      const entry = entryOf(forms[0], root, group, rank++, language);
      // Letters such as "ł" and "ı" are no accented ones to Unicode, but people type them as "l" and "i" all the same.
      for (const written of new Set([...forms, ...forms.map(withPlainLetters)])) {
        yield { written, entry, exact: true };
        for (const respell of root.oftenDisguised ? respellings : []) {
          const other = respell(written);
          if (other !== written && other.length >= SHORT_ENTRY) yield { written: other, entry, exact: false };
        }
      }
      for (const stem of otherStems(root))
        for (const written of stem.endsWith('+') ? inflected(stem.slice(0, -1)) : [stem])
          yield { written, entry, exact: false };
    }
  }
}
