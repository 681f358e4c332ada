export { createFilter, createFilterAsync, plainSpellings } from './filter';
export type {
  CacheStats,
  Category,
  CensorStyle,
  Filter,
  FilterOptions,
  Layer,
  ListOptions,
  MaskOptions,
  Match,
  Severity,
} from './types';
export { CATEGORIES, MAX_TEXT_LENGTH, SEVERITIES } from './types';
