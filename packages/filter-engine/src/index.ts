export { createFilter, createFilterAsync, plainSpellings } from './filter';
export * from './types';
