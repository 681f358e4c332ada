export * from './decision';
export * from './describe';
export * from './ladder';
export * from './levels';
export * from './needs';
export * from './presets';
export * from './responses';
