import { createFilter, type Filter, type Severity } from '@profanity/filter-engine';

const filters: Partial<Record<Severity, Filter>> = {};

/** Loaded on first use of the try-it box: the engine's word data outweighs the rest of the page. */
export function judge(text: string, minSeverity: Severity) {
  filters[minSeverity] ??= createFilter({ minSeverity });
  const filter = filters[minSeverity];
  return { text, matches: filter.scan(text), reasons: filter.explain(text) };
}
