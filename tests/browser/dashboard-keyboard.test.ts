import { expect, it } from 'vitest';
import { describeInBrowser, PHONE } from '../support/browser';
import { button, textOf, toast, upload, useProduct } from './dashboard-support';

describeInBrowser('The dashboard by keyboard', () => {
  const product = useProduct();
  const many = Array.from({ length: 900 }, (_, index) => `zorblat${String(index).padStart(3, '0')}`);
  const press = async (page, ...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const enter = async (control) => {
    await control.page().keyboard.press('Shift');
    await control.press('Enter');
  };

  /** What has the focus, or why that is of no use. */
  const focused = (page) => () =>
    page.evaluate(() => {
      const element = document.activeElement;
      if (element === document.body) return 'nothing';
      const { x, y, width, height } = element.getBoundingClientRect();
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      // One that is disabled lets the pointer through.
      if (!element.contains(top) && top !== element.parentElement) return 'out of view';
      return element.ariaLabel ?? (element.closest('label') ?? element).textContent.trim();
    });

  it('has one stop for a long list, arrow keys within, and Undo within reach', async () => {
    await product.block(...many);
    const page = await product.open('?tab=words');
    await page.getByLabel('Search words').focus();
    await press(page, 'Tab', 'ArrowDown', 'ArrowDown');
    await expect.poll(focused(page)).toBe('zorblat002');
    await press(page, 'End', 'ArrowUp', 'ArrowRight');
    await expect.poll(focused(page)).toBe('Delete zorblat898');

    await press(page, 'Enter');
    await enter(button(page.getByRole('alertdialog'), 'Delete'));
    await toast(page, 'Deleted 1 word');
    await expect.poll(focused(page)).toBe('zorblat899');
    for (let stops = 0; (await focused(page)()) !== 'Undo'; stops++) {
      expect(stops).toBeLessThan(4);
      await press(page, 'Tab');
    }
    await press(page, 'Enter');
    await toast(page, 'Undone');
  });

  it('has one stop for the entries of a preview', async () => {
    const page = await product.open('?tab=words');
    await upload(page, 'words.txt', Buffer.from(many.join('\n')));
    await page.getByRole('dialog').getByLabel('Search', { exact: true }).focus();
    await press(page, 'Tab', 'ArrowDown', 'Enter');
    await expect.poll(focused(page)).toBe('Remove zorblat002');
    await press(page, 'Tab', 'Tab');
    await expect.poll(focused(page)).toBe('Add 899 words');
  });

  it('stays in its row after a pardon, which Ctrl+Z undoes', async () => {
    for (const _ of [1, 2, 3]) await product.record();
    const page = await product.open('?tab=logs');
    const row = page.locator('tbody tr').nth(1);
    await enter(button(row, 'Pardon member'));
    await toast(page, 'Pardoned member');
    expect(await row.locator(':focus').getAttribute('aria-label')).toBe('More for member');
    await press(page, 'Control+z');
    await toast(page, 'Undid the pardon');
  });

  it('stays on Next at the last page, and clear of the header on the way back', async () => {
    for (let count = 0; count < 70; count++) await product.record();
    const page = await product.open('?tab=logs');
    for (const number of [2, 3]) {
      await enter(button(page, 'Next'));
      await expect.poll(textOf(page)).toContain(`Page ${number} of 3`);
      await expect.poll(focused(page)).toBe('Next');
    }
    for (let stops = 0; stops < 60; stops++) {
      await press(page, 'Shift+Tab');
      expect(await focused(page)()).not.toMatch(/nothing|out of view/);
    }
  });

  it('stays near when a form closes and its button has gone', async () => {
    const page = await product.open();
    await enter(button(page, 'Use Community'));
    await enter(button(page.getByRole('dialog'), 'Done'));
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await expect.poll(() => page.locator('main :focus').count()).toBe(1);
    expect(await focused(page)()).not.toMatch(/nothing|out of view/);
  });

  it('leaves the header of a phone free of toasts, which can be closed', async () => {
    await product.record();
    const page = await product.open('?tab=logs', { viewport: PHONE });
    await button(page, 'Pardon member').click();
    await toast(page, 'Pardoned member');
    const message = page.locator('[data-sonner-toast]');
    const { height } = await page.getByRole('banner').boundingBox();
    await expect.poll(async () => (await message.boundingBox()).y).toBeGreaterThanOrEqual(height);
    await button(page, 'Dismiss the message').click();
    await message.waitFor({ state: 'detached' });
  });
});
