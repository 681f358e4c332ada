import { assemble } from '../../packages/filter-engine/src/assemble';
import type { DictionaryData } from '../../packages/filter-engine/src/dictionary/dictionary';
import { readSettings } from '../../packages/filter-engine/src/options';
import { runAtOnce } from '../../packages/filter-engine/src/steps';
import type { Filter } from '../../packages/filter-engine/src/types';

/** A filter of every severity that knows only these innocent words. What it flags needs a place among them. */
export const filterWith = (english: DictionaryData): Filter =>
  runAtOnce(assemble(readSettings({ minSeverity: 'mild', cache: false }), english));
