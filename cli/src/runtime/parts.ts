/** How a process loads the bot and the web app. `npm run dev` passes versions that restart when edited. */
export interface Parts {
  bot(): Promise<Pick<typeof import('@bleep/bot'), 'createDiscordApi' | 'createDiscordPort' | 'startBot'>>;
  web(): Promise<Pick<typeof import('@bleep/web'), 'startWeb'>>;
}

export const BUILT_PARTS: Parts = { bot: () => import('@bleep/bot'), web: () => import('@bleep/web') };
