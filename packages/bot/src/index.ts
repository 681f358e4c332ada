export type { BotOptions } from './context';
export { createDiscordApi } from './discord/api';
export { createDiscordPort } from './discord/port';
export { type BotState, type RunningBot, startBot } from './start';
