import { expect, it } from 'vitest';
import { axeFindings, describeInBrowser } from '../support/browser';
import {
  BROKEN_REQUEST,
  button,
  dropWrites,
  live,
  textOf,
  toast,
  useProduct,
  withoutLiveLoads,
} from './dashboard-support';

describeInBrowser('Words, Channels and Roles', () => {
  const product = useProduct();
  const blocked = async () => (await product.config()).custom_words;
  const panel = (page) => page.getByRole('region', { name: 'Blocked Words' });
  const toggle = (page, name) =>
    page.getByRole('switch', { name: `Bypass the filter for ${name}`, exact: true });
  const row = (page, name) => page.getByRole('listitem').filter({ has: toggle(page, name) });

  async function add(page, text) {
    await page.getByLabel(/^Words to /).fill(text);
    await button(page, 'Add Words').click();
  }

  async function agree(page, message, action) {
    const dialog = page.getByRole('alertdialog');
    expect(await textOf(dialog)()).toContain(message);
    await button(dialog, action).click();
  }

  it('adds words that the very next message meets, then searches, deletes and clears', async () => {
    const page = await product.open('?tab=words');
    expect(await textOf(panel(page))()).toContain('No blocked words yet');
    expect(await button(page, 'Add Words').isDisabled()).toBe(true);
    await add(page, 'Zorblat, flimbor\n“free nitro” quaxle');
    await toast(page, 'Added 4 words');
    expect((await product.offend('get FREE NITRO')).blocked_words).toEqual(['free nitro']);
    expect(await axeFindings(page)).toEqual([]);

    await page.getByLabel('Search words').fill('nothing');
    await button(page, 'Clear Search').click();
    await page.getByLabel('Search words').fill('OR');
    await page.getByLabel('Select all matches').check();
    expect(await textOf(panel(page))()).toContain('Total Words 4 Selected 2 Search Results 2 2 matches');
    await button(page, 'Delete Selected').click();
    await agree(page, 'Delete 2 selected word(s)?', 'Delete');
    await button(page, 'Clear Search').click();
    await button(page, 'Delete quaxle').click();
    await agree(page, 'Delete "quaxle"?', 'Delete');
    await expect.poll(textOf(panel(page))).toContain('Total Words 1 ');
    await button(page, 'Clear All').click();
    await agree(
      page,
      'Are you sure you want to remove all 1 blocked words? A backup is taken first.',
      'Clear All',
    );
    await toast(page, 'All blocked words have been cleared!');
    expect(await blocked()).toEqual([]);
    await button(page.locator('[data-sonner-toast]', { hasText: 'cleared' }), 'Undo').click();
    await expect.poll(blocked).toEqual(['free nitro']);
  });

  it('names each refusal, and keeps what was typed', async () => {
    const page = await product.open('?tab=words', { expectedErrors: [BROKEN_REQUEST] });
    await button(page, 'Delete Selected').click();
    await toast(page, 'No words selected');
    await button(page, 'Clear All').click();
    await toast(page, 'No words to clear');
    await product.sandbox.runCommand({ author: 'owner', name: 'addword', options: { words: 'zorblat' } });
    await expect.poll(textOf(panel(page))).toContain('zorblat');
    await add(page, 'zorblat flimbor');
    await toast(page, 'These words already exist: zorblat');
    await add(page, 'x'.repeat(101));
    await toast(page, 'is longer than 100 characters');
    await dropWrites(page);
    await add(page, 'flimbor');
    await toast(page, 'Error adding words');
    expect(await page.getByLabel('Words to block').inputValue()).toBe('flimbor');
    expect(await blocked()).toEqual(['zorblat']);
  });

  it('offers to add the rest when some words exist already', async () => {
    await product.block('zorblat');
    const page = await product.open('?tab=words');
    await add(page, 'zorblat, flimbor');
    await button(page, 'Add the other 1 word').click();
    await expect.poll(blocked).toEqual(['flimbor', 'zorblat']);
  });

  it('previews a wildcard, and allows an ordinary word that it would block', async () => {
    const page = await product.open('?tab=words');
    await page.getByLabel('Words to block').fill('*ass*');
    await expect
      .poll(textOf(page.getByRole('region', { name: 'Preview' })))
      .toMatch(/Also catches.*It would block [\d,]+ ordinary words/);
    expect(await axeFindings(page)).toEqual([]);
    await button(page, 'Allow class').click();
    await button(page, 'Allow class').waitFor({ state: 'detached' });
    await page.getByRole('link', { name: 'Allowed · 1' }).click();
    await expect.poll(textOf(page.getByRole('region', { name: 'Allowed Words' }))).toContain('class');
    expect(await blocked()).toEqual([]);
  });

  it('draws only the rows in view of 10,000 words, and refuses one more', async () => {
    await product.block(...Array.from({ length: 10_000 }, (_, index) => `zorb${index}`));
    const page = await product.open('?tab=words');
    expect(await panel(page).getByRole('listitem').count()).toBeLessThan(40);
    await panel(page)
      .getByRole('list')
      .evaluate((list) => list.parentElement.scrollTo(0, list.offsetHeight));
    await page.locator('[aria-posinset="10000"]').waitFor();
    await add(page, 'flimbor');
    await toast(page, 'Failed to add words: Blocked words would have 10,001 entries');
  });

  it('exempts a category by keyboard, and shows what inherits it', async () => {
    const page = await product.open('?tab=channels');
    expect(await page.getByRole('heading', { level: 2 }).first().innerText()).toMatch(/^Text Channels/);
    await toggle(page, 'Community').press('Space');
    await expect.poll(textOf(row(page, 'off-topic'))).toContain('Exempt through Community Filter bypassed');
    expect(await textOf(row(page, 'general'))()).toContain('Filter active');
    expect(await axeFindings(page)).toEqual([]);
    await toggle(page, 'Community').and(page.locator(':not([aria-disabled])')).waitFor();
    await page.keyboard.press('Space');
    await expect.poll(async () => (await product.config()).bypass_channels).toEqual([]);
  });

  it('leaves the switch of a channel alone when the change fails', async () => {
    const page = await product.open('?tab=channels', { expectedErrors: [BROKEN_REQUEST] });
    await dropWrites(page);
    await toggle(page, 'general').click();
    await toast(page, 'Error updating channel');
    expect(await toggle(page, 'general').isChecked()).toBe(false);
  });

  it('makes a bypass role, never of @everyone, and says when a role has gone', async () => {
    const { sandbox, core, guildId } = product;
    const page = await product.open('?tab=roles');
    expect(await toggle(page, '@everyone').count()).toBe(0);
    expect(await textOf(row(page, 'Moderator'))()).toContain('Always immune');
    await toggle(page, 'Trusted').click();
    await expect.poll(textOf(row(page, 'Trusted'))).toContain('1 member Bypass Active');
    expect((await product.config()).bypass_roles).toEqual([sandbox.idOf({ role: 'Trusted' })]);
    expect(await axeFindings(page)).toEqual([]);

    sandbox.createRole({ name: 'Fleeting' });
    await core.guilds.layout(guildId, { fresh: true });
    await withoutLiveLoads(page);
    await page.reload();
    await live(page);
    sandbox.deleteRole({ role: 'Fleeting' });
    await core.guilds.layout(guildId, { fresh: true });
    await toggle(page, 'Fleeting').click();
    await toast(page, 'Failed to update role: That role is not in this server.');
  });
});
