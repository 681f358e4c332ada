export type { BotOptions } from './context';
export { createDiscordApi } from './discord/api';
export { createDiscordPort } from './discord/port';
export { probeChannel } from './probe';
export { type BotState, type RunningBot, startBot } from './start';
