import { ALWAYS_FILTERED, type LanguageCode, loadPacks } from '@bleep/core/shared';
import { createFilter, type Filter, type Severity } from '@profanity/filter-engine';

/** Loaded on first use of the try-it box: the engine's word data outweighs the rest of the page. */
export async function loadJudge(language: LanguageCode | '') {
  const languages = await loadPacks(language ? [language] : []);
  const filters: Partial<Record<Severity, Filter>> = {};
  return (text: string, minSeverity: Severity) => {
    filters[minSeverity] ??= createFilter({ minSeverity, always: ALWAYS_FILTERED, languages });
    const filter = filters[minSeverity];
    return { text, matches: filter.scan(text), reasons: filter.explain(text) };
  };
}
