import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { ADMIN, storeFinished } from '@bleep/core/testing';
import { startWeb } from '@bleep/web';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, vi } from 'vitest';
import { hydrated, launchBrowser, openPage } from '../support/browser';
import { freePort } from '../support/services';
import { SECRET_KEY, startStack } from '../support/stack';
import { createWebClient } from '../support/web-client';

/** What Chromium logs for a request that a test breaks on purpose. */
export const BROKEN_REQUEST = /Failed to load resource|WebSocket connection/;

/** The requests of the dashboard's loader for a page, and of its action. */
export const LOAD = /\/dashboard\.data\?(?!.*held=)/;
export const ACTION = /\/dashboard\.data$/;

/** The whole product and a browser, shared by a suite. Each test starts from the default configuration. */
export function useProduct(stackOptions = async () => ({}), sandboxOptions = {}) {
  const product = {
    /** Signs in through the sandbox's OAuth page, having first opened `link` if there is one. */
    async signIn(person = 'owner', { link = '', ...options } = {}) {
      const page = await openPage(product.browser, options);
      if (link) await page.goto(link);
      const authorize = await page.request.get(`${product.url}/auth/discord`, { maxRedirects: 0 });
      await page.goto(`${authorize.headers().location}&as=${person}`);
      await hydrated(page);
      return page;
    },

    /** The first guild's dashboard at `query`, once its live feed is up. */
    async open(query = '', { person = 'owner', prepare = async (_page: Page) => {}, ...options } = {}) {
      const page = await openPage(product.browser, options);
      const client = createWebClient(product.url);
      await client.signIn(person);
      await client.request('/servers', {
        method: 'POST',
        body: new URLSearchParams({ guild: product.guildId }),
      });
      const cookies = client
        .cookie()
        .split('; ')
        .map((pair) => pair.split('='));
      await page
        .context()
        .addCookies(cookies.map(([name, value]) => ({ name, value, url: product.url, httpOnly: true })));
      await prepare(page);
      await page.goto(`${product.url}/dashboard?guild=${product.guildId}${query.replace('?', '&')}`);
      await live(page);
      return page;
    },

    config: () => product.core.config.get(product.guildId),
    configure: (settings) => product.core.config.updateSettings(product.guildId, settings, ADMIN),
    block: (...words: string[]) => product.core.config.addWords(product.guildId, 'blocked', words, ADMIN),

    /** Says it in chat, and waits for the bot's entry in the log. */
    offend: (content: string, { author = 'member', channel = 'general' } = {}) =>
      new Promise((resolve) => {
        const off = product.core.bus.on('violation_logged', ({ entry }) => {
          off();
          resolve(entry);
        });
        product.sandbox.sendMessage({ author, channel, content });
      }),

    /** A log entry without the trip through chat, for tests that need many. */
    async record(overrides = {}) {
      const { core, stack, guildId, sandbox } = product;
      return storeFinished(core, stack.database, guildId, {
        user: { id: sandbox.idOf({ person: 'member' }), name: 'member', avatar: null },
        channel: { id: sandbox.idOf({ channel: 'general' }), name: 'general' },
        ...overrides,
      });
    },
  };

  beforeAll(async () => {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const stack = await startStack({
      sandbox: { webUrl: url, interactionDeadlineMs: 20_000, ...sandboxOptions },
      ...(await stackOptions()),
    });
    const { core, sandbox } = stack;
    const web = await startWeb({
      core,
      host: '127.0.0.1',
      port,
      publicUrl: url,
      secretKey: SECRET_KEY,
      discord: {
        url: sandbox.url,
        cdnUrl: sandbox.cdnUrl,
        clientId: sandbox.clientId,
        clientSecret: sandbox.clientSecret,
      },
      links: {},
      buildDirectory: fileURLToPath(new URL('../../packages/web/build', import.meta.url)),
    });
    const guildId = sandbox.state().guilds[0].id;
    const defaults = Buffer.from((await core.transfer.export(guildId)).text);
    Object.assign(product, {
      url,
      stack,
      core,
      sandbox,
      web,
      guildId,
      defaults,
      browser: await launchBrowser(),
    });
  });

  beforeEach(async () => {
    const { core, guildId, sandbox, defaults } = product;
    await core.transfer.import(guildId, defaults, ADMIN);
    for (const person of ['member', 'trusted'])
      await core.moderation.eraseMember(guildId, sandbox.idOf({ person }), ADMIN);
  });

  afterEach(() => vi.restoreAllMocks());

  afterAll(async () => {
    await product.browser?.close();
    await product.web?.stop();
    await product.stack?.close();
  });

  return product;
}

export const live = (page: Page) => page.getByTitle('Live updates: live').waitFor();
export const button = (within, name: string) => within.getByRole('button', { name, exact: true });
export const toast = (page: Page, text: string) =>
  page.locator('[data-sonner-toast]', { hasText: text }).first().waitFor();

export const unfold = (page: Page, card: string) =>
  page.getByRole('region', { name: card }).getByText('More options').click();

/** The page's text, or a part's, for `expect.poll`. */
export const textOf = (within) => async () =>
  (await (within.goto ? within.locator('body') : within).innerText()).replace(/\s+/g, ' ');

/** As `prepare`: a hidden page makes no loads of its own, so what it shows can go out of date. */
export const withoutLiveLoads = (page: Page) =>
  page.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true, configurable: true }));
export const resumeLiveLoads = (page: Page) => page.evaluate(() => delete document.hidden);

/** Writes get no answer from here on. */
export const dropWrites = (page: Page) => page.route(ACTION, (route) => route.abort());

export async function downloaded(page: Page, start: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}

export const upload = (page: Page, name: string, buffer: Buffer) =>
  page.locator('input[type=file]').setInputFiles({ name, buffer, mimeType: 'text/plain' });
