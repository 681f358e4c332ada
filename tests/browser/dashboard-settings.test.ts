import { DEFAULT_SETTINGS } from '@bleep/core';
import { ADMIN } from '@bleep/core/testing';
import { expect, it } from 'vitest';
import { axeFindings, describeInBrowser } from '../support/browser';
import {
  BROKEN_REQUEST,
  button,
  downloaded,
  dropWrites,
  LOAD,
  textOf,
  toast,
  upload,
  useProduct,
  withoutLiveLoads,
} from './dashboard-support';

describeInBrowser('Settings', () => {
  const product = useProduct();
  const stored = async () => (await product.config()).settings;
  const field = (page, label) => page.getByLabel(label, { exact: true });

  async function save(page) {
    await button(page, 'Save Settings').click();
    await expect.poll(textOf(page)).toMatch(/Saved \d\d:\d\d/);
  }

  it('shows the boxes that the action needs, checks their numbers, and saves', async () => {
    const page = await product.open('?tab=settings');
    expect(await textOf(page)()).not.toMatch(/Timeout Configuration/i);
    await field(page, 'Action on Violation').selectOption('delete_timeout');
    expect(await textOf(page)()).not.toMatch(/Kick Configuration/i);
    await field(page, 'Action on Violation').selectOption('delete_timeout_kick');
    await field(page, 'Timeout after swears').fill('');
    await field(page, 'Timeout duration (minutes)').fill('1441');
    expect(await field(page, 'Timeout after swears').inputValue()).toBe('3');
    await button(page, 'Save Settings').click();
    await toast(page, 'Enter a whole number from 1 to 1440.');
    await field(page, 'Timeout duration (minutes)').fill('60');
    await field(page, 'Kick after swears').fill('3');
    await button(page, 'Save Settings').click();
    await toast(page, 'must be higher than the timeout threshold');
    expect(await axeFindings(page)).toEqual([]);
    expect(await stored()).toEqual(DEFAULT_SETTINGS);

    await field(page, 'Kick after swears').fill('8');
    await field(page, 'Log Channel').selectOption({ label: '#general' });
    await field(page, 'Insults').uncheck();
    await field(page, 'Scheduled export').selectOption('weekly');
    await field(page, 'Export channel').selectOption({ label: '#general' });
    await button(page, 'Save Settings').click();
    await toast(page, '"Timeout after swears" was empty');
    await save(page);
    const general = product.sandbox.idOf({ channel: 'general' });
    expect(await stored()).toEqual({
      ...DEFAULT_SETTINGS,
      action_type: 'delete_timeout_kick',
      timeout_minutes: 60,
      kick_after_swears: 8,
      log_channel_id: general,
      categories: ['swearing', 'sexual', 'slur', 'harm'],
      export_schedule: 'weekly',
      export_channel_id: general,
    });

    await button(page, 'Reset to Defaults').click();
    await button(page.getByRole('alertdialog'), 'Reset').click();
    await expect.poll(() => field(page, 'Action on Violation').inputValue()).toBe('delete_only');
    expect((await stored()).kick_after_swears).toBe(8);
    await save(page);
    expect(await stored()).toEqual(DEFAULT_SETTINGS);
  });

  it('merges a change from chat with unsaved edits, and lists both in the history', async () => {
    const page = await product.open('?tab=settings');
    await field(page, 'Direct message').click();
    await product.sandbox.runCommand({ author: 'owner', name: 'toggle', options: {} });
    await expect.poll(() => field(page, 'Enable Filter').isChecked()).toBe(false);
    await save(page);
    expect(await stored()).toMatchObject({ enabled: false, notify_by_dm: true });
    await page.getByRole('link', { name: 'History' }).click();
    await expect
      .poll(textOf(page))
      .toMatch(/Inactive.*owner Web .*Direct message: off → on owner Chat .*Enable Filter: on → off/i);
    expect(await axeFindings(page)).toEqual([]);
  });

  it('offers the whole of a change in the history only when its line leaves words out', async () => {
    await product.block('aa', 'bb', 'cc', 'dd', 'ee', 'ff');
    await product.block('(and more)');
    const page = await product.open('?tab=settings&section=history');
    const line = (text) => page.getByRole('listitem').filter({ hasText: text }).last();
    expect(await textOf(line('(and more)'))()).not.toContain('Show all');
    await button(line('“aa”'), 'Show all').click();
    await expect.poll(textOf(line('“aa”'))).toContain('“ee”, “ff”');
  });

  it('keeps edits through a failed save, and asks before they are lost', async () => {
    const page = await product.open('?tab=settings', { expectedErrors: [BROKEN_REQUEST] });
    await field(page, 'Log-only mode').click();
    await dropWrites(page);
    await button(page, 'Save Settings').click();
    await toast(page, 'Error saving settings');
    await page.getByRole('link', { name: 'Words' }).click();
    await button(page.getByRole('alertdialog'), 'Cancel').click();
    expect(await field(page, 'Log-only mode').isChecked()).toBe(true);

    await page.getByRole('link', { name: 'Words' }).click();
    await Promise.all([page.waitForResponse(LOAD), product.block('zorblat')]);
    await button(page.getByRole('alertdialog'), 'Discard changes').click();
    await page.waitForURL(/tab=words$/);
    expect((await stored()).log_only).toBe(false);
  });

  it('asks again after Cancel, and goes back in the history once the edits are discarded', async () => {
    const page = await product.open('?tab=words', { prepare: withoutLiveLoads });
    await page.getByRole('link', { name: 'Settings' }).click();
    await field(page, 'Log-only mode').click();
    for (const answer of ['Cancel', 'Discard changes']) {
      await page.evaluate('history.back()');
      await page.getByRole('alertdialog').waitFor();
      await page.waitForURL(/tab=settings$/);
      await button(page.getByRole('alertdialog'), answer).click();
    }
    await expect.poll(textOf(page)).toContain('Words Manager');
    await page.goForward();
    await expect.poll(() => field(page, 'Log-only mode').isChecked()).toBe(false);
  });

  it('marks a log channel that has been deleted', async () => {
    const { sandbox, core, guildId } = product;
    await product.configure({ log_channel_id: sandbox.createChannel({ name: 'gone' }).id });
    sandbox.deleteChannel({ channel: 'gone' });
    await core.guilds.layout(guildId, { fresh: true });
    const page = await product.open('?tab=settings');
    expect(await field(page, 'Log Channel').locator(':checked').innerText()).toBe('Channel not found');
  });

  it('tests a message, and shows what matched and why', async () => {
    await product.block('zorblat');
    const page = await product.open('?tab=settings', { expectedErrors: [BROKEN_REQUEST] });
    await button(page, 'Test Filter').click();
    const dialog = page.getByRole('dialog');
    await field(page, 'Message to test').fill('😀 you ZORBLAT');
    await page.keyboard.press('Enter');
    await expect
      .poll(textOf(dialog))
      .toMatch(
        /❌ Message would be BLOCKED Blocked words: zorblat.*direct match \(your list, strong\)\. It is a listed word/,
      );
    expect(await dialog.locator('mark').innerText()).toBe('ZORBLAT');
    expect(await axeFindings(page)).toEqual([]);
    await field(page, 'Message to test').fill('a classic from Scunthorpe');
    await button(dialog, 'Test').click();
    await expect
      .poll(textOf(dialog))
      .toMatch(/✅ Message would be ALLOWED.*“Scunthorpe” is spared .* ordinary word/);
    await dropWrites(page);
    await button(dialog, 'Test').click();
    await toast(page, 'Error testing filter');
    await page.keyboard.press('Escape');
    await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toContain('Test Filter');
  });

  it('asks for the permission that AutoMod needs, then says what did not fit', async () => {
    await product.block('z'.repeat(70));
    const page = await product.open('?tab=settings');
    const card = page.getByRole('region', { name: 'Discord AutoMod' });
    await field(page, 'Block before posting').click();
    await save(page);
    await expect.poll(textOf(card)).toContain('needs the Manage Server permission');
    const link = new URL(await card.getByRole('link', { name: 'Grant permission' }).getAttribute('href'));
    expect(BigInt(link.searchParams.get('permissions')) & 32n).toBe(32n);
    product.sandbox.editRole({ role: 'bot', grant: ['ManageGuild'] });
    await expect.poll(textOf(card)).toMatch(/The rule is in step.*Not everything is in the rule/);
  });

  it('exports, previews an import, applies it, and restores the backup', async () => {
    await product.core.transfer.backUp(product.guildId);
    await product.block('zorblat');
    const page = await product.open('?tab=settings&section=data', { expectedErrors: [/status of 400/] });
    const exported = JSON.parse((await downloaded(page, () => button(page, 'Export').click())).text);
    await upload(page, 'broken.json', Buffer.from('{ "format": '));
    await toast(page, 'Failed to import: That file is not valid JSON');

    const edited = { ...exported, custom_words: ['flimbör'], bypass_roles: ['123456789012345678'] };
    await upload(page, 'edited.json', Buffer.from(`\ufeff${JSON.stringify(edited)}`, 'utf16le'));
    const dialog = page.getByRole('dialog');
    expect(await textOf(dialog)()).toMatch(
      /added 1 \(“flimbör”\); removed 1 \(“zorblat”\).*lacks them role 123456789012345678/,
    );
    expect(await axeFindings(page)).toEqual([]);
    expect((await product.config()).custom_words).toEqual(['zorblat']);
    // On a slow line, the import is still announced only once its backup is listed.
    const held = [];
    await page.route(LOAD, (route) => held.push(route));
    await button(dialog, 'Apply 1 change').click();
    await expect.poll(async () => (await product.config()).custom_words).toEqual(['flimbör']);
    await expect.poll(() => held.length).toBeGreaterThan(0);
    expect(await textOf(page)()).not.toContain('Configuration imported');
    await page.unroute(LOAD);
    for (const route of held) await route.continue().catch(() => {});
    await toast(page, 'Configuration imported');

    await button(page, 'Restore').first().click();
    await button(dialog, 'Apply 1 change').click();
    await toast(page, 'Backup restored');
    expect((await product.config()).custom_words).toEqual(['zorblat']);
  });

  it("erases a member's data by id", async () => {
    const { user_id } = await product.record();
    const page = await product.open('?tab=settings&section=data');
    await field(page, 'User ID').fill('member');
    await button(page, 'Erase').click();
    await toast(page, 'A user ID is a number');
    await field(page, 'User ID').fill(` <@${user_id}>`);
    await button(page, 'Erase').click();
    await button(page.getByRole('alertdialog'), 'Erase').click();
    await toast(page, 'Erased 1 log entry');
    expect((await product.core.logs.seenBy(ADMIN).list(product.guildId)).total).toBe(0);
  });
});
