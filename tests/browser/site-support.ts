import type { Page } from 'playwright-core';
import { afterAll, beforeAll } from 'vitest';
import { hydrated, launchBrowser, openPage } from '../support/browser';
import { startProduct } from '../support/product';

/** One product and one browser for a suite. */
export function serveSite() {
  let product: Awaited<ReturnType<typeof startProduct>>;
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  beforeAll(async () => {
    product = await startProduct();
    browser = await launchBrowser();
  });
  afterAll(async () => {
    await browser?.close();
    await product?.close();
  });

  const url = (path: string) => new URL(path, product.webUrl).href;
  return {
    url,
    /** `prepare` runs before the first request. */
    async visit(
      path: string,
      options: Parameters<typeof openPage>[1] = {},
      prepare?: (page: Page) => unknown,
    ) {
      const page = await openPage(browser, options);
      await prepare?.(page);
      await page.goto(url(path));
      if (options.javaScriptEnabled !== false) await hydrated(page);
      return page;
    },
  };
}

/** Whether the element stands 80 pixels down the window, just under the top bar. */
export async function isAtTop(page: Page, id: string) {
  const box = await page.locator(`#${id}`).boundingBox();
  return Math.abs(box.y - 80) <= 1;
}
