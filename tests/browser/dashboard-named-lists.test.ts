import { fileURLToPath } from 'node:url';
import { ADMIN } from '@bleep/core/testing';
import { expect, it } from 'vitest';
import { axeFindings, describeInBrowser, openPage, PHONE } from '../support/browser';
import { button, downloaded, textOf, toast, upload, useProduct } from './dashboard-support';

const pageDirectory = fileURLToPath(new URL('../../packages/sandbox/dist', import.meta.url));

describeInBrowser('named lists and replays', () => {
  const product = useProduct(undefined, { pageDirectory });
  const dialog = (page) => page.getByRole('dialog');
  const say = (content, rest) => product.sandbox.sendMessage({ author: 'member', content, ...rest }).id;
  const isDeleted = (messageId) => product.sandbox.message({ messageId }).deleted;
  async function choose(page, item) {
    await button(page, 'More').click();
    await page.getByRole('menuitem', { name: item }).click();
  }

  it('makes a spoiler list that spares its own channel, where a slur is still removed', async () => {
    product.sandbox.createChannel({ name: 'spoilers' });
    const page = await product.open('?tab=words', { viewport: PHONE });
    await button(page, 'New list').click();
    await page.getByLabel('Name').fill('<b>films</b>');
    await page.getByLabel('Not in these channels').selectOption({ label: '#spoilers' });
    expect(await axeFindings(page)).toEqual([]);
    await button(page, 'Make the list').click();
    await expect.poll(textOf(page)).toContain('It applies everywhere, except in #spoilers.');
    await page.getByLabel('Words to block').fill('zorblat');
    await button(page, 'Add Words').click();
    await toast(page, 'Added 1 word');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

    const spared = say('zorblat dies', { channel: 'spoilers' });
    await product.offend('zorblat you faggot', { channel: 'spoilers' });
    await product.offend('zorblat dies');
    expect(isDeleted(spared)).toBe(false);
    await expect.poll(textOf(await product.open('?tab=logs'))).toContain('zorblat List: <b>films</b>');
    await expect
      .poll(textOf(await product.open('?tab=settings')))
      .toContain('The list “<b>films</b>” applies everywhere, except in #spoilers.');
  });

  it('is managed from the sandbox chat, whose links lead to a channel', async () => {
    const chat = await openPage(product.browser);
    await chat.goto(
      `${product.sandbox.url}/channels/${product.guildId}/${product.sandbox.idOf({ channel: 'off-topic' })}/1`,
    );
    await chat
      .getByPlaceholder('Message #off-topic as owner')
      .fill('/lists create name:links not_for:Trusted');
    await chat.keyboard.press('Enter');
    await chat.getByText('List made').waitFor();
    expect((await product.config()).lists).toMatchObject([
      { except_roles: [product.sandbox.idOf({ role: 'Trusted' })] },
    ]);
  });

  it('renames, exports, copies and deletes a list', async () => {
    const { core, guildId, sandbox } = product;
    sandbox.inviteBot({ guild: 'Fresh Start' });
    await core.config.createList(
      guildId,
      { name: 'old', except_channels: [sandbox.idOf({ channel: 'general' })] },
      ADMIN,
    );
    await core.config.addWords(guildId, 'blocked', ['zorblat'], ADMIN, { name: 'old', severity: 'severe' });
    const page = await product.open('?tab=words&name=old');
    await button(page, 'Name and scope').click();
    await page.getByLabel('Name', { exact: true }).fill('films');
    await button(page, 'Save').click();
    await expect.poll(textOf(page)).toContain('1 active word in the list “films”');
    expect((await downloaded(page, () => choose(page, 'Export'))).name).toBe('bleep-list-films.json');

    await choose(page, 'Copy to another server');
    await page.getByRole('link', { name: 'Fresh Start' }).click();
    await expect.poll(textOf(dialog(page))).toContain('It becomes a list that applies everywhere');
    await button(page, 'Add 1 word').click();
    await expect.poll(textOf(page)).toContain('It applies everywhere.');
    const copied = () => core.config.get(sandbox.idOf({ guild: 'Fresh Start' }));
    expect((await copied()).lists).toMatchObject([{ name: 'films', word_severities: { zorblat: 'severe' } }]);

    await choose(page, 'Delete');
    await button(page.getByRole('alertdialog'), 'Delete').click();
    await toast(page, 'Deleted the list');
    expect([(await copied()).lists.length, (await product.config()).lists.length]).toEqual([0, 1]);
  });

  it('tries an import on the chat, leaves out what would block it, and grades the rest', async () => {
    for (let n = 0; n < 3; n++) say('chào các bạn, wibble');
    const page = await product.open('?tab=words');
    await upload(page, 'list.txt', Buffer.from('wibble\ndamn\nquux'));
    await expect
      .poll(textOf(dialog(page)))
      .toContain("The server's level, Standard, leaves 1 entry unfiltered: damn.");
    await button(dialog(page), 'Try it on your chat').click();
    const found = dialog(page).getByRole('region', { name: 'On your chat' });
    await expect
      .poll(textOf(found))
      .toMatch(/3 of \d+ messages .* wibble New 3 messages Leave out Example 1/);
    expect(await axeFindings(page)).toEqual([]);
    await button(found, 'Leave out wibble').click();
    await button(page, 'Add 2 words').click();
    await toast(page, 'Successfully added');
    expect((await product.config()).word_severities).toEqual({ damn: 'mild', quux: 'strong' });
  });

  it('tries unsaved settings without saving them, and allows a spelling', async () => {
    say('damned if I know');
    const page = await product.open('?tab=settings');
    await button(page, 'Family').click();
    await button(page, 'Try it on your chat').click();
    await button(dialog(page), 'Allow “damned”').click();
    await toast(page, 'Allowed “damned”');
    expect(await product.config()).toMatchObject({
      allowed_words: ['damned'],
      settings: { strictness: 'strong' },
    });
  });

  it('offers to grade what has no severity', async () => {
    await product.block('damn', 'quux');
    const page = await product.open('?tab=settings');
    await button(page, 'Grade 2 entries').click();
    await button(page.getByRole('alertdialog'), 'Grade').click();
    await toast(page, 'Graded 2 entries');
    expect(await textOf(page)()).not.toContain('no severity');
  });

  it('shows progress, and stops', async () => {
    const page = await product.open('?tab=words');
    product.sandbox.failRequests({ status: 429, retryAfter: 20, method: 'GET', path: '/messages' });
    await button(page, 'Try it on your chat').click();
    await expect.poll(textOf(dialog(page))).toContain('of up to 10,000 messages');
    await expect.poll(() => product.core.replay.progress(product.guildId)).toBeDefined();
    await button(page, 'Stop').click();
    await expect.poll(textOf(dialog(page))).toContain('It was stopped early.');
  });
});
