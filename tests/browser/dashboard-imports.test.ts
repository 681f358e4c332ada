import { expect, it } from 'vitest';
import { axeFindings, describeInBrowser } from '../support/browser';
import { button, live, textOf, toast, upload, useProduct } from './dashboard-support';

describeInBrowser('Imports, previews and patterns', () => {
  const product = useProduct();
  const blocked = async () => (await product.config()).custom_words.toSorted();
  const panel = (page) => page.getByRole('region', { name: 'Blocked Words' });
  const dialog = (page) => page.getByRole('dialog');
  /** A busy button ignores presses. */
  const press = (within, name) => button(within, name).and(within.locator(':not([aria-disabled])')).click();

  it('imports files as people save them, whatever they are called', async () => {
    const page = await product.open('?tab=words', { expectedErrors: [/status of 400/] });
    await upload(page, 'words.xlsx', Buffer.from('PK\x03\x04\x14\x00', 'latin1'));
    await toast(page, 'That file is not plain text');
    await upload(
      page,
      'WORDS.CSV',
      Buffer.from('\ufeffWord;Level\r\nZörblat;1\r\n"free nitro";2\r\n', 'utf16le'),
    );
    await press(page, 'Add 2 words');
    await toast(page, 'Successfully added 2 words from file!');
    await upload(page, 'old.txt', Buffer.from('zörblat\r', 'latin1'));
    await toast(page, 'No new valid words found in the file');

    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['quaxle snorgle'], 'dropped.txt'));
      return transfer;
    });
    await page.getByText('or drop it here').dispatchEvent('drop', { dataTransfer });
    await expect.poll(textOf(dialog(page))).toContain('Read as 2 separate words');
    await press(page, 'Read as one phrase');
    await press(page, 'Add 1 word');
    await expect.poll(blocked).toEqual(['free nitro', 'quaxle snorgle', 'zörblat']);
  });

  it('previews 10,000 entries, applies them, obeys them in chat and undoes them', async () => {
    const page = await product.open('?tab=words');
    const entries = Array.from({ length: 10_000 }, (_, index) => `zorb${index} of a blorp`);
    await upload(page, 'many.txt', Buffer.from(entries.join('\n')));
    await expect.poll(textOf(dialog(page))).toMatch(/Read as 10,000 phrases.*would block under 0\.1%/);
    expect(await blocked()).toEqual([]);
    await press(page, 'Add 10,000 words');
    await toast(page, 'Successfully added 10,000 words from file!');
    expect((await product.offend('you ZORB9999 of a blorp')).blocked_words).toEqual(['zorb9999 of a blorp']);
    await button(page, 'Undo').click();
    await expect.poll(textOf(panel(page))).toContain('No blocked words yet');
    expect(await blocked()).toEqual([]);
  });

  it('names what it skipped, and lets the worst entries be left out and patterns be taken in', async () => {
    const page = await product.open('?tab=words');
    await upload(
      page,
      'list.txt',
      Buffer.from(`Word List\nzorblat\nthe\nyou\n*ass*\nbl[o0]rp\n${'x'.repeat(101)}`),
    );
    await expect
      .poll(textOf(dialog(page)))
      .toMatch(/Skipped 2 entries Line 6.*Line 7.*about \d\d% of ordinary/);
    expect(await axeFindings(page)).toEqual([]);
    await press(page, 'Leave out you');
    await button(page, 'Add 3 words anyway').waitFor();
    await press(page, 'Leave out the worst 2');
    await button(page, 'Add 1 word').waitFor();
    await press(page, 'Include 1 regular expression as a pattern');
    await press(page, 'Add 1 word and 1 pattern');
    await expect.poll(product.config).toMatchObject({ custom_words: ['zorblat'], patterns: ['bl[o0]rp'] });
  });

  it('asks before it stores typed words that would block ordinary chat', async () => {
    const page = await product.open('?tab=words');
    await page.getByLabel('Words to block').fill('son of a blorp');
    await button(page, 'Add Words').click();
    await button(page, 'Add 4 words anyway').waitFor();
    expect(await blocked()).toEqual([]);
    await press(dialog(page), 'Read as one phrase');
    await press(page, 'Add 1 word');
    await expect.poll(blocked).toEqual(['son of a blorp']);
  });

  it('allows typed words as a phrase, and then offers the other reading', async () => {
    const page = await product.open('?tab=words&list=allowed');
    await page.getByLabel('Words to allow').fill('moby dick');
    await button(page, 'Add Words').click();
    await toast(page, 'Added 1 word');
    expect((await product.config()).allowed_words).toEqual(['moby dick']);
    await button(page, 'Read as separate words').click();
    await expect.poll(async () => (await product.config()).allowed_words).toEqual(['dick', 'moby']);
  });

  it('warns of a harmful list that is stored already, and repairs it in one click', async () => {
    await product.block('a', 'to', 'of', 'zorblat');
    const page = await product.open('?tab=words');
    await expect.poll(textOf(page)).toMatch(/Your lists block about \d\d% of ordinary messages/);
    expect([await blocked(), await axeFindings(page)]).toEqual([['a', 'of', 'to', 'zorblat'], []]);
    await button(page, 'Repair: remove 3 entries').click();
    await toast(page, 'Removed 3 entries');
    expect(await blocked()).toEqual(['zorblat']);
    expect(await textOf(page)()).not.toContain('Your lists block');
  });

  it('points at the fault in a pattern, and a sound one deletes a message', async () => {
    const page = await product.open('?tab=words&list=patterns');
    await page.getByLabel('Patterns to block').fill('zor(p+');
    await expect.poll(textOf(page.getByRole('region', { name: 'Preview' }))).toContain('at character 4');
    await page.getByLabel('Patterns to block').fill(String.raw`zor(p+)\S`);
    await button(page, 'Add Patterns').click();
    await toast(page, 'Added 1 pattern');
    expect(await product.offend('ZORPPs')).toMatchObject({
      blocked_words: [String.raw`zor(p+)\S`],
      action_taken: 'delete',
    });
    expect(await axeFindings(page)).toEqual([]);
  });

  it('imports AutoMod rules once the bot may read them, and History can undo that', async () => {
    const { sandbox } = product;
    const exempt = { exemptChannels: ['general', 'off-topic'], exemptRoles: ['Trusted'] };
    sandbox.createAutoModRule({ name: 'Mine', keywords: ['zorp*'], patterns: ['bl+orp'], ...exempt });
    const page = await product.open('?tab=words');
    await button(page, 'Import my AutoMod rules').click();
    await page.getByRole('link', { name: 'Grant permission' }).waitFor();
    sandbox.editRole({ role: 'Bleep', grant: ['ManageGuild'] });
    await press(page, 'Import my AutoMod rules');
    await expect.poll(textOf(dialog(page))).toMatch(/except in #general.*@Trusted/);
    expect(await axeFindings(page)).toEqual([]);
    await press(page, 'Add 1 word and 1 pattern');
    await toast(page, 'Added 1 word and 1 pattern');
    expect(await product.config()).toMatchObject({
      lists: [{ name: 'Mine', except_roles: [sandbox.idOf({ role: 'Trusted' })] }],
      bypass_channels: [],
      bypass_roles: [],
    });
    expect((await product.config()).settings.role_levels).toEqual({});

    await page.goto(`${product.url}/dashboard?tab=settings&section=history`);
    await live(page);
    await button(page, 'Undo this import').first().click();
    await expect.poll(product.config).toMatchObject({ lists: [] });
  });
});
