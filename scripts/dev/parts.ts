import { createServer as createHttpServer } from 'node:http';
import { createServer } from 'vite';
import type { Parts } from '../../cli/src/runtime/parts';
import { createDiscordApi } from '../../packages/bot/src/discord/api';
import { createDiscordPort } from '../../packages/bot/src/discord/port';
import { startRestarting } from './restart';

type Bot = typeof import('@bleep/bot');
type Web = typeof import('@bleep/web');

type Development = NonNullable<Parameters<Web['startWeb']>[0]['development']>;

/** Fixed, so that an open page finds the next process. */
const RELOAD = { host: '127.0.0.1', port: 24678 };

async function startVite() {
  const reloadServer = createHttpServer();
  const vite = await createServer({
    root: 'packages/web',
    clearScreen: false,
    server: {
      middlewareMode: true,
      hmr: { server: reloadServer, host: RELOAD.host, clientPort: RELOAD.port },
    },
  });
  const development: Development = {
    files: vite.middlewares,
    loadBuild: () => vite.ssrLoadModule('virtual:remix/server-build') as ReturnType<Development['loadBuild']>,
    reloadUrl: `ws://${RELOAD.host}:${RELOAD.port}`,
  };
  return { development, reloadServer };
}

export const developmentParts: Parts = {
  bot: async () => ({
    // Core keeps these for as long as it runs.
    createDiscordApi,
    createDiscordPort,
    async startBot(options) {
      const bot = await startRestarting('the bot', 'packages/bot/src', ({ startBot }: Bot) =>
        startBot(options),
      );
      return { stop: bot.stop, state: () => bot.current()?.state() ?? 'connecting' };
    },
  }),
  async web() {
    const { development, reloadServer } = await startVite();
    return {
      async startWeb(options) {
        const web = await startRestarting('the web server', 'packages/web/server', ({ startWeb }: Web) =>
          startWeb({ ...options, development }),
        );
        // An open page reloads as soon as this answers, so the web server has to be up first.
        reloadServer.listen(RELOAD);
        return { stop: web.stop, port: options.port };
      },
    };
  },
};
