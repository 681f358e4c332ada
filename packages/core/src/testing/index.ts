export * from './core';
export * from './database';
export * from './fake-bot';
export * from './fake-discord';
