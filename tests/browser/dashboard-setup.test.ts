import { fileURLToPath } from 'node:url';
import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { axeFindings, describeInBrowser, hydrated, openPage, PHONE } from '../support/browser';
import { button, textOf, useProduct } from './dashboard-support';

const pageDirectory = fileURLToPath(new URL('../../packages/sandbox/dist', import.meta.url));

describeInBrowser('Setting up', () => {
  const product = useProduct(undefined, { pageDirectory });
  const stored = async () => (await product.config()).settings;
  const field = (page, label) => page.getByLabel(label, { exact: true });
  const grantLink = (within) => within.getByRole('link', { name: 'Grant permission' });

  async function expectInView(locator) {
    const { y, height } = await locator.boundingBox();
    expect([y >= 0, y + height <= PHONE.height]).toEqual([true, true]);
  }

  /** Follows a link to the sandbox's page for adding the bot, and accepts. */
  async function authorise(page, link) {
    const [discord] = await Promise.all([page.context().waitForEvent('page'), link.click()]);
    await discord.getByRole('link').first().click();
    await discord.close();
  }

  beforeEach(async () => {
    product.sandbox.editRole({ role: 'bot', revoke: ['BanMembers', 'ManageWebhooks'] });
    await product.core.guilds.layout(product.guildId, { fresh: true });
  });

  it('takes a newcomer on a phone from the landing page to a ban for slurs and one censored channel', {
    timeout: 120_000,
  }, async () => {
    const { sandbox } = product;
    const guild = sandbox.state().guilds.find(({ name }) => name === 'Fresh Start').id;
    const kids = sandbox.createChannel({ guild, name: 'kids' }).id;
    sandbox.join({ guild, person: 'member' });
    onTestFinished(() => void sandbox.removeBot({ guild }));

    const page = await openPage(product.browser, { viewport: PHONE, hasTouch: true });
    await page.goto(product.url);
    await page.getByRole('link', { name: 'Add to Discord' }).first().click();
    await page.getByRole('link', { name: /^owner/ }).click();
    await hydrated(page);
    const card = page.getByRole('listitem').filter({ hasText: 'Fresh Start' });
    await authorise(page, card.getByRole('link', { name: 'Add Bleep' }));
    await expect.poll(async () => (await product.core.guilds.withBot([guild])).size).toBe(1);
    await page.evaluate(() => window.dispatchEvent(new Event('focus')));
    await button(card, 'Manage Settings').click();

    await button(page, 'Use Community').click();
    const dialog = page.getByRole('dialog', { name: 'Community is in force' });
    await field(dialog, 'Ban for a slur').click();
    await expect.poll(textOf(dialog)).toContain('Bleep needs Ban Members Until then, it cannot ban.');
    await expectInView(grantLink(dialog));
    expect(await axeFindings(page)).toEqual([]);
    await authorise(page, grantLink(dialog));
    await expect.poll(textOf(dialog)).toContain('needs no further authorisation');

    await dialog.getByRole('link', { name: 'Treat a channel differently' }).click();
    await field(page, 'Level of kids').selectOption('mild');
    await page.getByText('To censor in one channel only').click();
    await field(page, 'Mild words: message').selectOption('censor');
    await expect.poll(textOf(page)).toContain('Bleep needs Manage Webhooks');
    await expectInView(grantLink(page));
    expect(await axeFindings(page)).toEqual([]);
    await authorise(page, grantLink(page));
    await grantLink(page).waitFor({ state: 'detached' });

    const say = (channel, content) => sandbox.sendMessage({ guild, author: 'member', channel, content });
    const shown = (channel) => sandbox.messages({ guild, channel }).map(({ content }) => content);
    say('general', 'damn, I won');
    say(kids, 'damn, I lost');
    await expect.poll(() => shown(kids).join()).toContain('████, I lost');
    expect(shown('general')).toContain('damn, I won');
    say('general', 'faggot');
    await expect.poll(() => sandbox.guild({ guild }).banned).toEqual([sandbox.idOf({ person: 'member' })]);
  });

  it('says on a preset what it needs, asks for it at once, and offers a log channel', async () => {
    const page = await product.open('', { viewport: PHONE });
    const card = (name) => textOf(page.getByRole('listitem').filter({ has: button(page, `Use ${name}`) }))();
    expect(await card('Family')).toContain('Needs Manage Webhooks');
    expect(await card('Adults')).toContain('Needs Ban Members');
    expect(await card('Community')).not.toContain('Needs');
    await button(page, 'Use Adults').click();
    const dialog = page.getByRole('dialog', { name: 'Adults is in force' });
    await expectInView(grantLink(dialog));
    await field(dialog, 'Log Channel').selectOption({ label: '#off-topic' });
    await expect
      .poll(stored)
      .toMatchObject({ log_channel_id: product.sandbox.idOf({ channel: 'off-topic' }) });
    await page.reload();
    await grantLink(dialog).waitFor();
  });

  it('says beside Save what the form needs, until it is granted', async () => {
    const { sandbox } = product;
    const closed = sandbox.createChannel({ name: 'read-only' }).id;
    sandbox.setOverwrite({ channel: closed, role: '@everyone', deny: ['SendMessages'] });
    sandbox.setOverwrite({ channel: closed, role: 'bot', deny: ['SendMessages'] });
    await product.core.guilds.layout(product.guildId, { fresh: true });
    const page = await product.open('?tab=settings', { viewport: PHONE });
    const bar = button(page, 'Save Settings').locator('..');
    await field(page, 'Log Channel').selectOption(closed);
    expect(await textOf(bar)()).toContain('cannot post in that log channel Give its role Send Messages');
    await field(page, 'Log Channel').selectOption('');

    await field(page, 'Ban for a slur').click();
    await button(page, 'Save Settings').click();
    await expect.poll(textOf(bar)).toMatch(/needs Ban Members.*Saved \d/);
    await expectInView(grantLink(bar));
    sandbox.editRole({ role: 'bot', grant: ['BanMembers'] });
    await grantLink(bar).waitFor({ state: 'detached' });
  });

  it('shows together which levels filter a kind of word, and what then happens', async () => {
    const page = await product.open('?tab=settings');
    expect(await textOf(page.getByRole('region', { name: 'Levels and Responses' }))()).toMatch(
      /Mild words.*Filtered at Strict Allowed at Standard Allowed at Relaxed.*Censor.*Severe words.*Filtered at Relaxed/,
    );
  });

  it('starts the ladder from the mode in the form, and saves whatever its hidden fields held', async () => {
    const page = await product.open('?tab=settings');
    await field(page, 'Action on Violation').selectOption('delete_timeout_kick');
    await field(page, 'Timeout after swears').fill('7');
    await field(page, 'Kick after swears').fill('2');
    await page.getByRole('region', { name: 'Core Settings' }).getByText('More options').click();
    await field(page, 'Ladder').click();
    await button(page, 'Save Settings').click();
    await expect
      .poll(async () => (await stored()).ladder)
      .toEqual([
        { strikes: 7, action: 'timeout', minutes: 5 },
        { strikes: 8, action: 'kick' },
      ]);
  });

  it('does not call a server protected where the bot cannot delete', async () => {
    const { sandbox, core, guildId } = product;
    const mode = async () => (await core.guilds.modes([guildId])).get(guildId);
    sandbox.editRole({ role: 'bot', revoke: ['ManageMessages'] });
    onTestFinished(() => void sandbox.editRole({ role: 'bot', grant: ['ManageMessages'] }));
    await expect.poll(mode).toBe('powerless');
    const page = await product.signIn();
    expect(await textOf(page)()).toMatch(/Sandbox Lounge Cannot delete.*Manage Messages/);
    sandbox.editRole({ role: 'bot', grant: ['ManageMessages'] });
    await expect.poll(mode).toBe('active');
  });

  it('asks a visitor who opens a dashboard link to sign in, and then opens it', async () => {
    const page = await openPage(product.browser, { viewport: PHONE });
    await page.goto(product.url);
    expect(await textOf(page)()).not.toContain('Sign in to open');
    const link = `${product.url}/dashboard?guild=${product.guildId}&tab=logs`;
    await page.goto(link);
    const signIn = page.getByRole('link', { name: 'Sign in with Discord' });
    await expectInView(signIn);
    expect(await axeFindings(page)).toEqual([]);
    await signIn.click();
    await page.getByRole('link', { name: /^owner/ }).click();
    await page.waitForURL(link);
  });

  it('counts the members that it protects without itself', async () => {
    const page = await openPage(product.browser);
    await page.goto(product.url);
    expect(await textOf(page)()).toMatch(/Users protected 5 Members of 2 servers, counted in each/);
  });
});
