import { DEFAULT_SETTINGS } from '@bleep/core';
import { beforeAll, expect, it } from 'vitest';
import { axeFindings, describeInBrowser } from '../support/browser';
import { button, textOf, useProduct } from './dashboard-support';

describeInBrowser('Languages in the dashboard', () => {
  const product = useProduct();
  const stored = async () => (await product.config()).settings;

  beforeAll(async () => {
    product.sandbox.editGuild({ locale: 'es-419' });
    await product.core.guilds.layout(product.guildId, { fresh: true });
  });

  it.each([
    ['Use Adults', { strictness: 'severe' }],
    ['Save only the languages', DEFAULT_SETTINGS],
  ])('ticks the locale’s language for a new server, and keeps it on "%s"', async (choice, settings) => {
    const page = await product.open();
    const panel = page.getByRole('region', { name: 'Choose a starting point' });
    await panel.getByLabel('German').check();
    await button(page, choice).click();
    await panel.waitFor({ state: 'detached' });
    expect(await stored()).toMatchObject({ ...settings, languages: ['es', 'de'] });
  });

  it('suggests it in Settings until it is ticked, and tests messages by it', async () => {
    const page = await product.open('?tab=settings');
    const group = page.getByRole('group', { name: 'Languages' });
    expect(await textOf(group)()).toContain('Suggested: Spanish');
    await group.getByLabel('Spanish').check();
    expect(await textOf(group)()).not.toContain('Suggested');
    expect(await axeFindings(page)).toEqual([]);
    await button(page, 'Save Settings').click();
    await expect.poll(stored).toMatchObject({ languages: ['es'] });

    await button(page, 'Test Filter').click();
    const dialog = page.getByRole('dialog');
    await page.getByLabel('Message to test').fill('eres un gilipollas');
    await button(dialog, 'Test').click();
    await expect.poll(textOf(dialog)).toContain('BLOCKED');
  });
});
