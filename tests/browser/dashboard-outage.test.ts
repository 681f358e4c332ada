import { openDatabase } from '@bleep/core';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { describeInBrowser } from '../support/browser';
import { hasPostgres, startPostgres } from '../support/services';
import { BROKEN_REQUEST, button, textOf, toast, useProduct } from './dashboard-support';

describeInBrowser('the dashboard in an outage', () => {
  describe.skipIf(!hasPostgres)('on PostgreSQL', () => {
    const own = {};
    // Registered first, so that it runs after the product has stopped.
    afterAll(async () => {
      await own.database?.close();
      await own.postgres?.close();
    });
    const product = useProduct(async () => {
      own.postgres = await startPostgres();
      own.database = await openDatabase({ url: own.postgres.url, directory: '' });
      return { database: own.database };
    });

    it('says that Redis is down', async () => {
      vi.spyOn(product.core.bus, 'state').mockReturnValue('down');
      expect(await textOf(await product.open())()).toMatch(/Degraded • v.*Redis is unreachable/);
    });

    it('says that the database is down, keeps unsaved edits, and saves them when it returns', async () => {
      const page = await product.open('?tab=settings', { expectedErrors: [BROKEN_REQUEST] });
      await page.getByLabel('Direct message').click();
      await own.postgres.stop();
      await button(page, 'Save Settings').click();
      await toast(page, 'Failed to save settings: The database is unreachable');
      await expect.poll(textOf(page.getByRole('main'))).toContain('The database is unreachable');

      const second = await page.context().newPage();
      await second.goto(`${product.url}/dashboard`);
      expect(await textOf(second)()).toContain('The database is unreachable');
      await second.close();

      await own.postgres.start();
      await expect.poll(textOf(page.getByRole('main')), { timeout: 40_000 }).not.toContain('unreachable');
      await button(page, 'Save Settings').click();
      await expect.poll(async () => (await product.config()).settings.notify_by_dm).toBe(true);
    });
  });
});
