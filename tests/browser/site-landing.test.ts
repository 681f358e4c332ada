import { expect, test } from 'vitest';
import { accuracy } from '../../benchmarks/results.json';
import { percent } from '../../packages/web/app/components/site/figures';
import { axeFindings, describeInBrowser, PHONE } from '../support/browser';
import { isAtTop, serveSite } from './site-support';

const MOVING = { reducedMotion: 'no-preference' };

describeInBrowser('the landing page', () => {
  const { url, visit } = serveSite();

  async function watchDemo(options) {
    const page = await visit('/', options, (fresh) => fresh.clock.install({ time: 0 }));
    const demo = page.getByRole('region', { name: 'Demo chat' });
    return {
      page,
      demo,
      newest: () => demo.getByRole('listitem').last().innerText(),
      counters: async () => (await demo.locator('dd').allInnerTexts()).map(Number),
    };
  }

  test('the demo advances every 2.5 seconds, flashes a blocked message for 1.5, and pauses', async () => {
    // It starts paused, so that the clock can be stopped before the first tick.
    const { page, demo, newest, counters } = await watchDemo({});
    await page.clock.pauseAt(3_600_000);
    expect(await counters()).toEqual([847, 89]);
    await demo.getByRole('button', { name: 'Play the demo' }).click();

    await page.clock.runFor(2_500);
    await expect.poll(newest).toMatch(/Allowed[\s\S]*gg everyone/);
    await page.clock.runFor(2_500);
    await expect.poll(newest).toMatch(/Blocked[\s\S]*sh1t/);
    expect(await demo.locator('[data-flashing]').count()).toBe(1);
    await page.clock.runFor(1_500);
    await expect.poll(() => demo.locator('[data-flashing]').count()).toBe(0);

    const grown = await counters();
    expect(grown[0]).toBeGreaterThan(847);
    expect(grown[1]).toBe(91);
    await demo.getByRole('button', { name: 'Pause the demo' }).click();
    await page.clock.runFor(10_000);
    expect(await counters()).toEqual(grown);
  });

  test('the demo plays by itself, and the stats band waits to be seen', async () => {
    const { page, demo, counters } = await watchDemo(MOVING);
    await demo.getByRole('button', { name: 'Pause the demo' }).waitFor();
    await page.clock.runFor(2_500);
    await expect.poll(async () => (await counters())[0]).toBeGreaterThan(847);

    const opacity = () =>
      page
        .locator('.reveal')
        .first()
        .evaluate((figure) => getComputedStyle(figure).opacity);
    await expect.poll(opacity).toBe('0');
    await page.locator('#stats').scrollIntoViewIfNeeded();
    await expect.poll(opacity).toBe('1');
  });

  test('nothing moves or hides for someone who asked for less motion', async () => {
    const { page, counters } = await watchDemo({ reducedMotion: 'reduce' });
    await page.clock.runFor(10_000);
    expect(await counters()).toEqual([847, 89]);
    expect(
      await page
        .locator('.reveal')
        .first()
        .evaluate((figure) => getComputedStyle(figure).opacity),
    ).toBe('1');
    await expect.poll(() => page.evaluate('document.getAnimations().length')).toBe(0);
  });

  test('the try-it box fetches the engine on first use, and sends the text nowhere', async () => {
    const page = await visit('/');
    await page.waitForLoadState('networkidle');
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    const box = page.locator('#try-it');
    const verdict = () => box.getByRole('status').innerText();
    const type = (text: string) => box.getByLabel('Your message').fill(text);

    await type('<b>you</b> f.u.c.k');
    await expect.poll(verdict).toBe('Blocked: 1 word caught');
    expect(await box.locator('mark').innerText()).toBe('f.u.c.k');
    expect(await box.innerText()).toMatch(/<b>you<\/b>[\s\S]*fuck\s+Character variant\s+It is .* separators/);

    await type('a classic from Scunthorpe');
    await expect.poll(verdict).toBe('Allowed: nothing caught');
    expect(await box.innerText()).toMatch(/Scunthorpe\s+Spared\s+It is an ordinary word/);
    await box.getByRole('button', { name: 'damn, nice shot' }).click();
    await expect.poll(verdict).toBe('Allowed: nothing caught');
    await box.getByLabel('Strictness').selectOption('mild');
    await expect.poll(verdict).toBe('Blocked: 1 word caught');
    await type('shit '.repeat(800));
    await box.getByText('and 795 more').waitFor();

    await type('eres un gilipollas');
    await expect.poll(verdict).toBe('Allowed: nothing caught');
    expect(requests.filter((request) => /\/(?:es|pt|fr|de|ru)-/.test(request))).toEqual([]);
    await box.getByLabel('Language').selectOption('es');
    await expect.poll(verdict).toBe('Blocked: 1 word caught');

    expect(requests).toContainEqual(expect.stringMatching(/browser-engine/));
    expect(requests.filter((request) => !/\/assets\/[\w.-]+$/.test(request))).toEqual([]);
  });

  test('the try-it box says so when the engine cannot be fetched', async () => {
    const page = await visit('/', { expectedErrors: [/browser-engine/] });
    await page.route('**/browser-engine*', (route) => route.abort());
    await page.getByLabel('Your message').fill('hello');
    expect(await page.getByRole('alert').innerText()).toContain('The engine did not load');
  });

  test('accuracy comes from the results file, and links to the method', async () => {
    const page = await visit('/');
    const band = await page.locator('#stats').innerText();
    expect(band).toContain(percent(accuracy.summary.detectionPercent));
    expect(band).toContain(percent(accuracy.summary.falsePositivePercent));
    await page.getByRole('link', { name: 'See how we measure' }).click();
    await page.waitForURL(url('/docs#method'));
    await expect.poll(() => isAtTop(page, 'method')).toBe(true);
  });

  test('anchors are honoured on load, on a click and on a changed address', async () => {
    const page = await visit('/#features', MOVING);
    await expect.poll(() => isAtTop(page, 'features')).toBe(true);
    await page.getByRole('banner').getByRole('link', { name: 'How It Works' }).click();
    await expect.poll(() => isAtTop(page, 'how-it-works')).toBe(true);
    for (const id of ['try-it', 'stats', 'try-it', 'features']) {
      await page.evaluate(`location.hash = '${id}'`);
      await expect.poll(() => isAtTop(page, id)).toBe(true);
    }
  });

  test('the mobile menu closes on its button, on Escape and on a choice', async () => {
    const page = await visit('/', { viewport: PHONE });
    const button = page.getByLabel('Menu');
    const link = page.getByRole('banner').getByRole('link', { name: 'How It Works' });
    for (const close of [() => button.click(), () => page.keyboard.press('Escape'), () => link.click()]) {
      await button.click();
      await link.waitFor();
      await close();
      await link.waitFor({ state: 'hidden' });
    }
    await expect.poll(() => isAtTop(page, 'how-it-works')).toBe(true);
    await button.click();
    expect(await axeFindings(page)).toEqual([]);
  });

  test('a sign-in button is busy while the browser leaves', async () => {
    const page = await visit('/');
    // No Content leaves the page in place, as a slow answer would.
    await page.route(url('/auth/discord'), (route) => route.fulfill({ status: 204 }));
    const button = page.getByRole('link', { name: 'Add to Discord' }).first();
    await Promise.all([page.waitForRequest(url('/auth/discord')), button.click()]);
    expect(await button.getAttribute('aria-disabled')).toBe('true');
  });

  test('someone who has signed in goes from the landing page to their servers', async () => {
    const page = await visit('/');
    await page.getByRole('banner').getByRole('link', { name: 'Dashboard' }).click();
    await page.waitForURL(/oauth2\/authorize/);
    await page.goto(`${page.url()}&as=owner`);
    await page.goto(url('/'));
    expect(page.url()).toBe(url('/servers'));
    await page.goto(url('/docs'));
    expect(page.url()).toBe(url('/docs'));
  });
});
