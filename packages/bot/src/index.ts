export type { BotOptions } from './context';
export { createDiscordPort } from './discord/port';
export { type RunningBot, startBot } from './start';
