export { createFilter, createFilterAsync, plainSpellings } from './filter';
export type {
  CacheStats,
  Category,
  CensorStyle,
  Explanation,
  Filter,
  FilterOptions,
  GradedWord,
  Layer,
  ListOptions,
  MaskOptions,
  Match,
  Severity,
} from './types';
export { CATEGORIES, MAX_TEXT_LENGTH, SEVERITIES } from './types';
