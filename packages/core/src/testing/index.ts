export * from './core';
export * from './database';
export * from './fake-discord';
