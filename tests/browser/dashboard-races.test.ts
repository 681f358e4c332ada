import { expect, it } from 'vitest';
import { describeInBrowser } from '../support/browser';
import { ACTION, button, LOAD, textOf, toast, useProduct, withoutLiveLoads } from './dashboard-support';

/** Lets the next such request reach the server, and keeps its answer back until `release`. */
async function holdNext(page, url, isWanted = async () => true) {
  let release: () => void;
  let answer: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  const answered = new Promise<void>((resolve) => (answer = resolve));
  let held = false;
  await page.route(url, async (route) => {
    if (!(await isWanted()) || held) return route.fallback();
    held = true;
    const response = await route.fetch();
    answer();
    await released;
    await route.fulfill({ response });
  });
  return { answered, release };
}

/** Runs in the page. React schedules all but its urgent renders on a MessageChannel, which this can stall. */
function addStall() {
  const post = MessagePort.prototype.postMessage;
  let waiting: (() => void)[] | undefined;
  MessagePort.prototype.postMessage = function (message) {
    if (waiting) waiting.push(() => post.call(this, message));
    else post.call(this, message);
  };
  window.stall = () => {
    waiting = [];
  };
  window.isStalled = () => waiting !== undefined;
  window.resume = () => {
    for (const send of waiting) send();
    waiting = undefined;
  };
}

describeInBrowser('A dashboard on a slow device or line', () => {
  const product = useProduct();
  const isBusy = async (within, name) =>
    (await button(within, name).getAttribute('aria-disabled')) === 'true';
  const words = (page) => textOf(page.getByRole('region', { name: 'Blocked Words' }));

  const open = (query: string) =>
    product.open(query, {
      async prepare(page) {
        await withoutLiveLoads(page);
        await page.addInitScript(addStall);
      },
    });

  it('reports a write only once the page shows it, however far drawing lags', async () => {
    await product.record();
    const page = await open('?tab=logs');
    const row = page.locator('tbody tr');
    const reload = await holdNext(page, LOAD);
    await button(row, 'Pardon member').click();
    await reload.answered;
    await expect.poll(() => isBusy(row, 'Pardon member')).toBe(true);
    await page.evaluate('stall()');
    reload.release();
    await expect.poll(() => page.evaluate('__remixRouter.state.fetchers.size')).toBe(0);
    await button(page, 'Filters').click();
    expect(await textOf(row)()).not.toContain('Pardoned');
    expect(await isBusy(row, 'Pardon member')).toBe(true);
    expect(await textOf(page)()).not.toContain('Pardoned member');

    await page.evaluate('resume()');
    await toast(page, 'Pardoned member');
    expect(await textOf(row)()).toContain('Pardoned');
  });

  it('does not let a load from before a write undo it on screen', async () => {
    await product.record();
    const page = await open('?tab=logs');
    const row = page.locator('tbody tr');
    const earlier = await holdNext(page, LOAD);
    await button(page, 'Refresh').click();
    await earlier.answered;
    await button(row, 'Pardon member').click();
    await toast(page, 'Pardoned member');

    earlier.release();
    await expect.poll(() => isBusy(page, 'Refresh')).toBe(false);
    expect(await textOf(row)()).toContain('Pardoned');
  });

  it('loads again for an event that comes as a load begins, however far drawing lags', async () => {
    const page = await product.open('?tab=words', { prepare: (page) => page.addInitScript(addStall) });
    await product.block('zorblat');
    await expect.poll(words(page)).toContain('zorblat');
    const isStalled = () => page.evaluate('isStalled()');
    const load = await holdNext(page, LOAD, isStalled);
    await page.evaluate(() => {
      // Drawing stops once the load is due, which is within a second.
      const setTimer = window.setTimeout;
      window.setTimeout = (work, ms) => {
        if (ms <= 1_000) {
          window.setTimeout = setTimer;
          window.stall();
        }
        return setTimer(work, ms);
      };
    });
    // A load that is due already would answer the first request.
    await expect.poll(() => page.evaluate("isStalled() || !dispatchEvent(new Event('online'))")).toBe(true);
    await load.answered;
    await product.block('flimbor');
    await page.evaluate(() => window.dispatchEvent(new Event('online')));
    load.release();
    await expect.poll(() => page.evaluate('__remixRouter.state.revalidation')).toBe('idle');
    await page.evaluate('resume()');
    await expect.poll(words(page)).toContain('flimbor');
  });

  it('shows a write whose reload a preview overtakes', async () => {
    const page = await open('?tab=words');
    const reload = await holdNext(page, LOAD);
    await page.getByLabel('Words to block').fill('zorblat');
    await button(page, 'Add Words').click();
    await reload.answered;
    await page.getByLabel('Words to block').fill('flimbor');
    await toast(page, 'Added 1 word');
    expect(await words(page)()).toContain('zorblat');
  });

  it('opens the tab that was clicked when a preview arrives on the way', async () => {
    const page = await open('?tab=words');
    const preview = await holdNext(page, ACTION);
    await page.getByLabel('Words to block').fill('zorblat');
    await preview.answered;
    const load = await holdNext(page, LOAD);
    await page.getByRole('link', { name: 'Logs' }).click();
    await load.answered;
    preview.release();
    await page.waitForURL(/tab=logs$/);
    await expect.poll(textOf(page)).toContain('Violation Logs');
  });

  it.each([
    ['Discard changes', 'Words Manager'],
    ['Cancel', 'Unsaved changes'],
  ])('takes "%s" about unsaved edits while a live update waits to be drawn', async (answer, shown) => {
    const page = await open('?tab=settings');
    await page.getByLabel('Log-only mode', { exact: true }).click();
    await page.getByRole('link', { name: 'Words' }).click();
    const dialog = page.getByRole('alertdialog');
    await dialog.waitFor();
    await page.evaluate('stall(), __remixRouter.revalidate()');
    await expect.poll(() => page.evaluate('__remixRouter.state.revalidation')).toBe('idle');
    await button(dialog, answer).click();
    await page.evaluate('resume()');
    await dialog.waitFor({ state: 'detached' });
    await expect.poll(textOf(page)).toContain(shown);
  });
});
