import { expect, it, onTestFinished } from 'vitest';
import { describeInBrowser } from '../support/browser';
import { BROKEN_REQUEST, button, LOAD, textOf, toast, useProduct } from './dashboard-support';

describeInBrowser('What the pages say', () => {
  const product = useProduct();
  const words = (page) => page.locator('tbody tr bdi').allInnerTexts();
  const field = (page, label) => page.getByLabel(label, { exact: true });
  const record = async (prefix, count) => {
    for (let index = 0; index < count; index++) await product.record({ words: [`${prefix}${index}`] });
  };

  it('shows a colleague in another zone the same rows, and names the zone', async () => {
    await record('now', 1);
    const page = await product.open('?tab=logs', { timezoneId: 'Asia/Tokyo' });
    await button(page, 'Filters').click();
    await field(page, 'Hour (24h format)').selectOption(String((new Date().getUTCHours() + 9) % 24));
    await page.waitForURL(/hour=/);
    const shown = await words(page);
    const query = new URL(page.url()).search.replace(/^\?guild=\d+&/, '?');
    const colleague = await product.open(query, { timezoneId: 'America/Los_Angeles' });
    await colleague.reload();
    expect(await words(colleague)).toEqual(shown);
    expect(await textOf(colleague)()).toContain('Times in Asia/Tokyo');
  });

  it('repeats and skips no row while others arrive and go', async () => {
    await record('old', 60);
    const page = await product.open('?tab=logs');
    const seen = await words(page);
    for (const [number, arriving] of [
      [2, 6],
      [3, 30],
    ]) {
      await record(`new${number}-`, arriving);
      await button(page, 'Next').click();
      await expect.poll(textOf(page)).toContain(`Page ${number} of 3`);
      seen.push(...(await words(page)));
    }
    expect(seen).toEqual(Array.from({ length: 60 }, (_, index) => `old${59 - index}`));
    await button(page, 'Previous').click();
    await expect.poll(() => words(page)).toEqual(seen.slice(25, 50));
  });

  it('repeats no change in the history either', async () => {
    for (let minutes = 101; minutes <= 130; minutes++) await product.configure({ timeout_minutes: minutes });
    const page = await product.open('?tab=settings&section=history', {
      prepare: (fresh) =>
        fresh.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true })),
    });
    const rows = page.getByRole('region', { name: 'Change History' }).locator('ol > li');
    expect(await rows.last().innerText()).toContain('106');
    await product.configure({ timeout_minutes: 200 });
    await button(page, 'Next').click();
    await expect.poll(textOf(rows.first())).toMatch(/104.*105/);
  });

  it('keeps a date whose year is retyped, however slowly', async () => {
    const page = await product.open('?tab=logs&from=2026-03-14', { locale: 'en-US' });
    await button(page, 'Filters 1').click();
    await field(page, 'From').focus();
    for (const key of ['ArrowRight', 'ArrowRight', 'Backspace']) await page.keyboard.press(key);
    await page.keyboard.type('2025', { delay: 500 });
    await page.waitForURL(/from=2025-03-14/);
    expect(await field(page, 'From').inputValue()).toBe('2025-03-14');
  });

  it('keeps the rows and the filters when the connection drops, and catches up', async () => {
    await record('kept', 2);
    const page = await product.open('?tab=logs&q=mem', { expectedErrors: [BROKEN_REQUEST] });
    await page.route(LOAD, (route) => route.abort());
    await button(page, 'Filters 1').click();
    await field(page, 'Word').fill('kept0');
    await expect.poll(textOf(page)).toMatch(/may be out of date.*Search: mem Word: kept0/);
    expect(await words(page)).toEqual(['kept1', 'kept0']);
    await page.unroute(LOAD);
    await expect.poll(() => words(page)).toEqual(['kept0']);
    expect(await textOf(page)()).not.toContain('out of date');
  });

  it('does not deny a timeout whose entry was erased', async () => {
    await product.block('zorblat');
    await product.configure({ action_type: 'delete_timeout', timeout_after_swears: 1 });
    const { user_id } = await product.offend('zorblat');
    onTestFinished(() => void product.sandbox.editMember({ person: 'member', timeoutUntil: null }));
    const page = await product.open(`?tab=logs&member=${user_id}`);
    await button(page, "Erase member's data").click();
    expect(await textOf(page.getByRole('alertdialog'))()).toContain('can then be lifted only in Discord');
    await button(page.getByRole('alertdialog'), 'Erase').click();
    await page.waitForURL(/tab=logs$/);
    await page.goBack();
    await expect.poll(textOf(page)).toMatch(/Timed out until .*The log holds no entry for it/);
  });

  it('says that nothing is held about someone who has left and is erased', async () => {
    const id = '1200000000000000777';
    await product.record({ user: { id, name: 'gone', avatar: null } });
    const page = await product.open(`?tab=logs&member=${id}`);
    await button(page, "Erase member's data").click();
    await button(page.getByRole('alertdialog'), 'Erase').click();
    await toast(page, 'Erased 1 log entry of gone');
    await page.goto(`${product.url}/dashboard?guild=${product.guildId}&tab=logs&member=${id}`);
    expect(await textOf(page)()).toMatch(/Online • v.*Nothing is held about that user/);
  });

  it('labels the figures of Overview with what they cover', async () => {
    const page = await product.open('', { timezoneId: 'UTC' });
    expect(await textOf(page)()).toMatch(
      /With a violation since \w{3} \d\d:00.* since \w{3} \d\d:00, by hour/,
    );
    await page.getByRole('link', { name: '1 year' }).click();
    await expect.poll(textOf(page)).toContain('With a violation in the last 90 days');
  });
});
