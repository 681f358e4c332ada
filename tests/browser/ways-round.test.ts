import { fileURLToPath } from 'node:url';
import { ADMIN } from '@bleep/core/testing';
import { expect, it } from 'vitest';
import { axeFindings, describeInBrowser, openPage } from '../support/browser';
import { button, textOf, unfold, useProduct } from './dashboard-support';

const pageDirectory = fileURLToPath(new URL('../../packages/sandbox/dist', import.meta.url));

describeInBrowser('The ways round the filter', () => {
  const product = useProduct(undefined, { pageDirectory });
  const contexts = async () =>
    (await product.core.logs.seenBy(ADMIN).list(product.guildId, {})).logs.map(({ context }) => context);

  it('can each be tried on the chat page', { timeout: 120_000 }, async () => {
    const page = await openPage(product.browser);
    await page.goto(product.sandbox.url);
    const send = async (way, text) => {
      await page.getByLabel('Send as').selectOption(way);
      await page.getByRole('textbox', { name: 'Message' }).fill(text);
      await page.keyboard.press('Enter');
    };
    for (const [way, text, context] of [
      ['split', 'b i t c h', 'split'],
      ['file', 'you f.u.c.k', 'file'],
      ['app', 'you f.u.c.k', 'app_reply'],
      ['proxy', 'you f.u.c.k', 'message'],
      ['webhookName', 'sh1t head', 'webhook_name'],
    ]) {
      await send(way, text);
      await expect.poll(async () => (await contexts())[0]).toBe(context);
    }

    await send('message', 'a zorblat');
    const message = page.getByRole('article').filter({ hasText: 'a zorblat' });
    await button(message, 'Add reactions').click();
    await page.getByRole('textbox', { name: 'Reactions' }).fill('👍 fuck');
    await page.keyboard.press('Enter');
    await expect
      .poll(contexts)
      .toEqual(['reaction', 'webhook_name', 'message', 'message', 'app_reply', 'file', 'split']);
    await expect.poll(() => message.getByRole('button', { pressed: true }).allInnerTexts()).toEqual(['👍 1']);

    await page.getByRole('button', { name: /^moderator/ }).click();
    await page.getByPlaceholder('as moderator').waitFor();
    await button(message, 'Check with Bleep').click();
    await page.getByLabel('Or pick one of its words to block').selectOption('zorblat');
    await expect.poll(async () => (await product.config()).custom_words).toEqual(['zorblat']);
    expect(await axeFindings(page)).toEqual([]);
  });

  it('can be opened for a feed that an admin picks from the list', async () => {
    const { sandbox, core, guildId } = product;
    const { id } = sandbox.createWebhook({ channel: 'general', name: 'News' });
    sandbox.sendWebhookMessage({ webhook: 'News', content: 'hello' });
    await expect.poll(() => core.guilds.apps(guildId)).toContainEqual(expect.objectContaining({ id }));
    const page = await product.open('?tab=settings');
    await unfold(page, 'Detection');
    await page.getByRole('checkbox', { name: /^News Webhook in #general/ }).check();
    const typed = page.getByLabel('Id of an app or webhook');
    for (const text of ['News', '466378653216014359']) {
      await typed.fill(text);
      await typed.press('Enter');
      if (text === 'News') await page.getByText('An id has 15 to 20 digits').waitFor();
    }
    expect(await axeFindings(page)).toEqual([]);
    await page.getByRole('button', { name: /^Save/ }).first().click();
    await expect
      .poll(async () => (await product.config()).settings.exempt_apps)
      .toEqual([id, '466378653216014359']);
  });

  it('include hidden channels and a rule that was turned off, which the dashboard shows', async () => {
    const { sandbox, core, guildId } = product;
    const id = sandbox.idOf({ channel: 'off-topic' });
    sandbox.editRole({ role: 'bot', grant: ['ManageGuild'] });
    await product.configure({ log_channel_id: id, automod_sync: true });
    await expect.poll(() => sandbox.guild().autoModRules).toHaveLength(1);
    sandbox.setOverwrite({ channel: id, deny: ['ViewChannel'] });
    sandbox.editAutoModRule({ rule: 'Bleep word filter', enabled: false });
    await expect.poll(() => core.guilds.problems(guildId, ADMIN, { fresh: true })).toHaveLength(3);

    const seen = [];
    for (const tab of ['overview', 'channels', 'settings'])
      seen.push(await textOf(await product.open(`?tab=${tab}`))());
    expect(seen[0]).toMatch(/1 hidden channel.*log channel is hidden.*AutoMod rule off/);
    expect(seen[1]).toMatch(new RegExp(`Hidden from Bleep \\(1\\).*${id}.*Not filtered`));
    expect(seen[2]).toMatch(/A channel that is hidden from the bot.*An admin has turned the rule off/);
    expect(seen.join()).not.toMatch(/___hidden___|no longer exists|not found/);
  });
});
