import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { describe, expect, onTestFinished } from 'vitest';
import { PROGRAMS } from './services';

const LOOPBACK = new Set(['127.0.0.1', 'localhost', '[::1]']);
/** Remix prints this when a newer load cancels one whose answer has begun to arrive. */
const CANCELLED_LOAD = /^AbortError/;
const SLOWDOWN = Number(process.env.BROWSER_SLOWDOWN ?? 1);

const executablePath = PROGRAMS.Chromium.find();

/** A suite that is named as skipped where there is no Chromium. Start things inside it, not at the file's top. */
export function describeInBrowser(name: string, suite: () => void) {
  if (executablePath) describe(name, suite);
  else describe.skip(`${name} (skipped: no Chromium on PATH or in CHROMIUM_PATH)`, suite);
}

export function launchBrowser() {
  return chromium.launch({
    executablePath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      // Not by intercepting requests, which turns the cache off.
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost, EXCLUDE ::1',
      '--no-proxy-server',
    ],
  });
}

export const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 390, height: 844 };

/**
 * A page in a fresh profile, closed when the test ends. The test fails on a console error, an uncaught
 * exception or a request beyond loopback, which is never sent. `expectedErrors` names those that it provokes.
 */
export async function openPage(
  browser: Browser,
  { expectedErrors = [], ...options }: BrowserContextOptions & { expectedErrors?: RegExp[] } = {},
) {
  const context = await browser.newContext({ viewport: DESKTOP, reducedMotion: 'reduce', ...options });
  context.setDefaultTimeout(20_000);
  const faults: string[] = [];
  context.on('console', (message) => {
    if (message.type() === 'error') faults.push(`${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('request', (request) => {
    const { protocol, hostname, href } = new URL(request.url());
    if (protocol.startsWith('http') && !LOOPBACK.has(hostname))
      faults.push(`Request beyond loopback: ${href}`);
  });
  onTestFinished(async () => {
    const expected = [CANCELLED_LOAD, ...expectedErrors];
    const unexpected = faults.filter((fault) => !expected.some((pattern) => pattern.test(fault)));
    await context.close();
    expect(unexpected).toEqual([]);
  });
  const page = await context.newPage();
  if (SLOWDOWN > 1) {
    const session = await context.newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  }
  return page;
}

/** Resolves once React has taken over the page, so that clicks reach their handlers. */
export async function hydrated(page: Page) {
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
}

/** Serious and critical findings of axe, a line each. */
export async function axeFindings(page: Page) {
  // Evaluated rather than added as a script tag, which the content security policy would refuse.
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
