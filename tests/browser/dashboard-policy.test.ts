import { fileURLToPath } from 'node:url';
import { DEFAULT_SETTINGS } from '@bleep/core';
import { expect, it } from 'vitest';
import { axeFindings, describeInBrowser, openPage } from '../support/browser';
import { button, textOf, toast, unfold, useProduct } from './dashboard-support';

const pageDirectory = fileURLToPath(new URL('../../packages/sandbox/dist', import.meta.url));

describeInBrowser('The policy', () => {
  const product = useProduct(undefined, { pageDirectory });
  const stored = async () => (await product.config()).settings;
  const field = (page, label) => page.getByLabel(label, { exact: true });
  const tab = (page, name) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();
  const policyOf = (page) => textOf(page.getByRole('region', { name: 'Your Policy' }));

  it('offers a new server the presets, until it takes one or declines', async () => {
    const page = await product.open();
    const panel = page.getByRole('region', { name: 'Choose a starting point' });
    expect(await textOf(panel)()).toMatch(/Family Mild words.*masked.*Community.*Adults.*a ban.*Watch only/);
    expect(await axeFindings(page)).toEqual([]);
    await button(page, 'Use Adults').click();
    await panel.waitFor({ state: 'detached' });
    expect(await stored()).toMatchObject({ strictness: 'severe', ladder: { length: 3 } });

    await button(page, 'Done').click();
    await product.configure(DEFAULT_SETTINGS);
    await button(page, 'Keep the defaults').click();
    await panel.waitFor({ state: 'detached' });
    await page.reload();
    expect([await panel.count(), await stored()]).toEqual([0, DEFAULT_SETTINGS]);
  });

  it("runs a children's channel, an 18+ category and a ban that a pardon lifts", {
    timeout: 120_000,
  }, async () => {
    const { sandbox } = product;
    const kids = sandbox.createChannel({ name: 'kids' }).id;
    await product.core.guilds.layout(product.guildId, { fresh: true });
    const page = await product.open('?tab=channels');
    await field(page, 'Level of kids').selectOption('mild');
    await field(page, 'Level of Community').selectOption('severe');
    await expect
      .poll(textOf(page))
      .toMatch(/general Standard, from the server.*off-topic Community · Relaxed, from Community/);
    await expect.poll(textOf(page)).toContain('kids Strict, set here');
    expect(await axeFindings(page)).toEqual([]);

    await tab(page, 'Settings');
    await unfold(page, 'Core Settings');
    await field(page, 'Mild words: message').selectOption('censor');
    await field(page, 'Mild words: strikes').selectOption('0');
    await field(page, 'Severe words: strikes').selectOption('10');
    await field(page, 'Ladder').click();
    await button(page, 'Add a step').click();
    await field(page, 'Step 2: action').selectOption('ban');
    await field(page, 'Step 2: strikes').fill('2');
    await button(page, 'Save Settings').click();
    await toast(page, 'Step 2 of the ladder needs more strikes than the 3');
    await field(page, 'Step 2: strikes').fill('10');
    expect(await policyOf(page)()).toMatch(
      /once you save.*In #kids, mild words.*In #Community, only slurs.*earns 10 strikes: a ban at once/,
    );
    expect(await axeFindings(page)).toEqual([]);
    await button(page, 'Save Settings').click();
    await expect.poll(policyOf(page)).toContain('What happens now');

    await button(page, 'Test Filter').click();
    const dialog = page.getByRole('dialog');
    await field(page, 'Message to test').fill('oh damn');
    await field(page, 'Channel to test in').selectOption(kids);
    await field(page, 'Member to test as').fill('mem');
    await button(dialog, 'Test').click();
    await expect.poll(textOf(dialog)).toMatch(/CENSORED.*Tested as member.*from #kids.*no strike.*oh ████/);
    await field(page, 'Member to test as').fill('owner');
    await button(dialog, 'Test').click();
    await expect.poll(textOf(dialog)).toContain('because owner owns the server');
    await button(dialog, 'Done').click();

    const chat = await openPage(product.browser);
    await chat.goto(sandbox.url);
    async function say(channel, text) {
      await button(chat, channel).click();
      await chat.getByPlaceholder(`#${channel} as member`).fill(text);
      await chat.keyboard.press('Enter');
    }
    await say('kids', 'damn, I lost');
    await expect.poll(textOf(chat.getByRole('log'))).toMatch(/Member App.*████, I lost Censored by Bleep/i);
    await say('off-topic', 'well, shit');
    await chat.getByRole('log').getByText('well, shit').waitFor();
    await say('off-topic', 'faggot');
    await chat.getByText('member is banned from Sandbox Lounge.').waitFor();
    expect(sandbox.messages({ channel: 'off-topic' })[0].content).toBe('well, shit');

    await tab(page, 'Logs');
    await expect.poll(textOf(page.getByRole('main'))).toMatch(/faggot.*Banned.*damn.*Censored/);
    await page
      .getByRole('button', { name: /^Pardon/ })
      .first()
      .click();
    await toast(page, 'Its 10 strikes are removed. The ban is lifted.');
    await button(chat, 'Rejoin').click();
    await tab(page, 'Overview');
    await expect
      .poll(textOf(page.getByRole('region', { name: 'Severity and Outcome' })))
      .toMatch(/Mild words 1 Strong words 0 Severe words 1.*Banned 1 Censored 1/);
  });

  it('asks for a permission once the form needs it, with a link that grants it', async () => {
    product.sandbox.editRole({ role: 'bot', revoke: ['BanMembers'] });
    await product.core.guilds.layout(product.guildId, { fresh: true });
    const page = await product.open('?tab=settings');
    expect(await textOf(page)()).not.toContain('Ban Members');
    await button(page, 'Adults').click();
    const link = await page.getByRole('link', { name: 'Grant permission' }).getAttribute('href');
    expect(BigInt(new URL(link).searchParams.get('permissions')) & 4n).toBe(4n);
    expect((await stored()).ladder).toBeNull();
  });

  it('sets a role’s level, and grades words', async () => {
    const page = await product.open('?tab=roles');
    await field(page, 'Level of Trusted').selectOption('off');
    await expect.poll(textOf(page)).toContain('Trusted 1 member · Not filtered, set here');
    expect((await product.config()).bypass_roles).toEqual([]);

    await tab(page, 'Words');
    await field(page, 'Words to block').fill('zorblat, noob');
    await field(page, 'Severity').selectOption('severe');
    await button(page, 'Add Words').click();
    await page.getByRole('checkbox', { name: 'noob' }).check();
    await field(page, 'Set severity').selectOption('mild');
    await expect.poll(textOf(page)).toMatch(/noob Mild zorblat Severe/);
  });
});
