// Safe in a browser: no I/O, no schema library and none of the engine's data.
export * from './commands';
export * from './config';
export * from './file-size';
export * from './guild';
export * from './json-size';
export * from './lists';
export * from './permissions';
export * from './product';
export * from './refusal';
export * from './settings';
export * from './split-entries';
export * from './text';
export * from './violation';
export * from './within';
export * from './words';
