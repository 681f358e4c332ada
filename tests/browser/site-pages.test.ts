import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { axeFindings, DESKTOP, describeInBrowser, PHONE } from '../support/browser';
import { serveSite } from './site-support';

const SCRIPT_BUDGET = 150_000;

const PAGES = [
  { path: '/', title: 'Bleep: the free swear filter for Discord', lastWords: 'Private by design' },
  { path: '/docs', title: 'Documentation · Bleep', lastWords: 'writes to whoever runs this installation' },
];

async function pngSize(url: string) {
  const png = Buffer.from(await (await fetch(url)).arrayBuffer());
  return { kind: png.toString('latin1', 1, 4), width: png.readUInt32BE(16), height: png.readUInt32BE(20) };
}

describeInBrowser('the public pages', () => {
  const { url, visit } = serveSite();

  describe.each(PAGES)('$path', ({ path, title, lastWords }) => {
    test('has a title and a link preview', async () => {
      const page = await visit(path, { javaScriptEnabled: false });
      const content = (name: string) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
      expect([await page.title(), await content('title')]).toEqual([title, title]);
      expect(await content('description')).toMatch(/\w+ \w+/);
      expect(await content('url')).toBe(url(path));
      expect(await pngSize(await content('image'))).toEqual({ kind: 'PNG', width: 1200, height: 630 });
    });

    test('reads without JavaScript, with a working menu and no dead control', async () => {
      const page = await visit(path, {
        javaScriptEnabled: false,
        viewport: PHONE,
        reducedMotion: 'no-preference',
      });
      expect(await page.getByRole('main').innerText()).toContain(lastWords);
      expect(await page.locator(':is(button, input, select, textarea):visible').count()).toBe(0);
      await page.getByLabel('Menu').click();
      expect(
        await page.getByRole('banner').getByRole('link', { name: 'Dashboard' }).first().isVisible(),
      ).toBe(true);
    });

    test('asks only its own server for things, and for little script', async () => {
      const responses = [];
      const page = await visit(path, {}, (fresh) => fresh.on('response', (one) => responses.push(one)));
      await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
      await page.waitForLoadState('networkidle');
      expect([...new Set(responses.map((one) => new URL('/', one.url()).href))]).toEqual([url('/')]);

      const scripts = responses.filter((one) => one.url().endsWith('.js'));
      const sizes = await Promise.all(scripts.map((one) => one.request().sizes()));
      const inline = (await page.locator('script').allTextContents()).join('');
      const bytes = sizes.reduce(
        (sum, { responseBodySize }) => sum + responseBodySize,
        gzipSync(inline).length,
      );
      expect(scripts.length).toBeGreaterThan(0);
      expect(bytes).toBeLessThan(SCRIPT_BUDGET);
    });

    test.each([
      ['a phone', PHONE],
      ['a desktop', DESKTOP],
    ])('does not scroll sideways on %s with text at twice its size', async (_, viewport) => {
      const page = await visit(path, { viewport }, async (fresh) => {
        const session = await fresh.context().newCDPSession(fresh);
        await session.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
      });
      await page
        .locator('main details')
        .evaluateAll((all) => all.map((one) => one.toggleAttribute('open', true)));
      expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe('32px');
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    });

    test('has no dead link', async () => {
      const page = await visit(path);
      const hrefs = await page.locator('a').evaluateAll((links) => links.map((link) => link.href));
      const bodies = new Map();
      const dead = [];
      for (const href of new Set(hrefs)) {
        const [address, anchor] = href.split('#');
        // Every link of a sandbox installation stays on this machine.
        expect(new URL(address).hostname).toBe('127.0.0.1');
        if (!bodies.has(address)) {
          const response = await fetch(address);
          // An unknown path redirects home. So does the dashboard, for a visitor who is signed out.
          const lost = response.redirected && response.url === url('/') && address !== url('/dashboard');
          bodies.set(address, response.ok && !lost && (await response.text()));
        }
        const body = bodies.get(address);
        if (!body || (anchor && !body.includes(` id="${anchor}"`))) dead.push(href);
      }
      expect(hrefs.length).toBeGreaterThan(20);
      expect(dead).toEqual([]);
    });

    test.each([
      ['light', DESKTOP],
      ['dark', PHONE],
    ])('has no serious axe finding in %s at %j', async (colorScheme, viewport) => {
      const page = await visit(path, { colorScheme, viewport });
      await page.locator('main details').evaluateAll((cards) => cards[0]?.setAttribute('open', ''));
      expect(await axeFindings(page)).toEqual([]);
    });

    test('never scrolls sideways', async () => {
      const page = await visit(path);
      for (const width of [320, 390, 640, 768, 1024, 1440]) {
        await page.setViewportSize({ width, height: 800 });
        await expect.poll(() => page.evaluate('document.documentElement.scrollWidth')).toBe(width);
      }
    });
  });

  test('the logo is ours, and a shield stands in when it fails', async () => {
    expect(await pngSize(url('/logo.png'))).toMatchObject({ kind: 'PNG' });
    const page = await visit('/', { expectedErrors: [/logo\.png/] }, (fresh) =>
      fresh.route('**/logo.png', (route) => route.abort()),
    );
    await page.getByRole('banner').locator('.lucide-shield').waitFor();
    expect(await page.getByRole('banner').locator('img').count()).toBe(0);
  });

  test('robots.txt keeps crawlers to the public pages', async () => {
    expect(await (await fetch(url('/robots.txt'))).text()).toContain('Disallow: /auth/');
  });
});
