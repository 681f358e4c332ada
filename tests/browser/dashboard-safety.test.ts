import { DEFAULT_SETTINGS, SEVERITY_LABELS } from '@bleep/core';
import { expect, it } from 'vitest';
import { describeInBrowser } from '../support/browser';
import { BROKEN_REQUEST, button, textOf, toast, unfold, upload, useProduct } from './dashboard-support';

describeInBrowser('The dashboard applies what it showed', () => {
  const product = useProduct();
  const stored = async () => (await product.config()).settings;
  const dialogOf = (page) => page.getByRole('alertdialog');
  const responses = (changes) => ({ responses: { ...DEFAULT_SETTINGS.responses, ...changes } });

  async function save(page) {
    await button(page, 'Save Settings').click();
    await page.getByText(/^Saved/).waitFor();
  }

  it.each(['a restore', 'an import'])('previews %s again when someone has saved meanwhile', async (kind) => {
    await product.core.transfer.backUp(product.guildId);
    await product.configure({ log_only: true });
    const page = await product.open('?tab=settings&section=data', { expectedErrors: [BROKEN_REQUEST] });
    if (kind === 'a restore') await button(page, 'Restore').first().click();
    else await upload(page, 'config.json', product.defaults);
    await button(page, 'Apply 1 change').waitFor();
    await product.block('zorblat');
    await button(page, 'Apply 1 change').click();
    await toast(page, 'has changed since that preview');
    await button(page, 'Apply 2 changes').waitFor();
    expect(await product.config()).toMatchObject({ custom_words: ['zorblat'], settings: { log_only: true } });
    await button(page, 'Apply 2 changes').click();
    await expect.poll(async () => (await stored()).log_only).toBe(false);
  });

  it.for([
    ['Keep mine', 3],
    ['Take theirs', 4],
  ])('"%s" decides only what clashed', async ([choice, strikes]) => {
    const page = await product.open('?tab=settings');
    await unfold(page, 'Core Settings');
    await page.getByLabel(`${SEVERITY_LABELS.strong}: strikes`).selectOption('3');
    await page.getByLabel(`${SEVERITY_LABELS.mild}: message`).selectOption('keep');
    const severe = { message: 'delete', strikes: 9 };
    await product.configure(responses({ strong: { message: 'delete', strikes: 4 }, severe }));
    await button(page, choice).click();
    await save(page);
    expect((await stored()).responses).toEqual({
      mild: { message: 'keep', strikes: 1 },
      strong: { message: 'delete', strikes },
      severe,
    });
  });

  it('keeps the levels of channels and roles through a reset, and says so', async () => {
    const channel_levels = { [product.sandbox.idOf({ channel: 'general' })]: 'mild' };
    await product.configure({ channel_levels, log_only: true });
    const page = await product.open('?tab=settings');
    await button(page, 'Reset to Defaults').click();
    expect(await textOf(dialogOf(page))()).toContain('Channel and role levels stay as they are.');
    await button(page, 'Reset').click();
    await save(page);
    expect(await stored()).toEqual({ ...DEFAULT_SETTINGS, channel_levels });
  });

  it('does not save the default for a number that was emptied and left with Tab, until it has said so', async () => {
    await product.configure({ action_type: 'delete_timeout', timeout_minutes: 60 });
    const page = await product.open('?tab=settings');
    const field = page.locator('#timeout_minutes');
    await field.fill('');
    await field.press('Tab');
    await expect.poll(() => field.inputValue()).toBe('5');
    await button(page, 'Save Settings').click();
    await toast(page, 'Nothing was saved');
    expect((await stored()).timeout_minutes).toBe(60);
    await save(page);
    expect((await stored()).timeout_minutes).toBe(5);
  });

  it('undoes Delete Selected', async () => {
    await product.block('zorblat', 'quuxle');
    const page = await product.open('?tab=words');
    await page.getByLabel('Select all').check();
    await button(page, 'Delete Selected').click();
    await button(dialogOf(page), 'Delete').click();
    await toast(page, 'Deleted 2 words');
    await button(page, 'Undo').click();
    await toast(page, 'Undone');
    expect((await product.config()).custom_words).toEqual(['quuxle', 'zorblat']);
  });

  it('says what went unread, and why a moderator cannot pardon themselves', async () => {
    const { sandbox, core, guildId } = product;
    await product.configure({ moderator_roles: [sandbox.idOf({ role: 'Trusted' })] });
    const user = { id: sandbox.idOf({ person: 'trusted' }), name: 'trusted', avatar: null };
    await product.record({ user });
    const page = await product.open('', { person: 'trusted' });
    const channel_id = sandbox.idOf({ channel: 'general' });
    await core.guilds.noteUnread(guildId, [
      { reason: 'too_many_files', count: 3, channel_id, user_id: user.id, username: 'trusted' },
    ]);
    await expect
      .poll(textOf(page.getByRole('region', { name: 'Not Checked' })))
      .toMatch(/3 text files went unread.*From trusted in #general/);
    await page.getByRole('link', { name: 'View all' }).click();
    await button(page.locator('tbody'), 'Pardon trusted').click();
    await toast(page, 'You cannot decide your own case');
  });
});
