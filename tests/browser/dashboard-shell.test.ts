import { expect, it, onTestFinished } from 'vitest';
import { axeFindings, describeInBrowser, hydrated, PHONE } from '../support/browser';
import { BROKEN_REQUEST, button, downloaded, live, textOf, toast, useProduct } from './dashboard-support';

describeInBrowser('the picker and the shell', () => {
  const product = useProduct();
  const card = (page, name) => page.getByRole('listitem').filter({ hasText: name });
  const tab = (page, name) => page.getByRole('navigation', { name: 'Dashboard' }).getByRole('link', { name });
  const heading = (page) => textOf(page.getByRole('heading', { level: 1 }));

  it('selects a server, keeps the tab through reload and Back, and logs out', async () => {
    const page = await product.signIn();
    expect(await heading(page)()).toBe('Choose Your Discord Server');
    expect(await textOf(card(page, 'Fresh Start'))()).toContain('Needs Setup');
    const invite = card(page, 'Fresh Start').getByRole('link', { name: 'Add Bleep' });
    expect(await invite.getAttribute('href')).toMatch(/oauth2\/authorize\?.*guild_id=/);
    expect(await invite.getAttribute('target')).toBe('_blank');
    expect(await axeFindings(page)).toEqual([]);

    await button(card(page, 'Protected'), 'Manage Settings').click();
    await expect.poll(heading(page)).toBe('Dashboard Overview');
    expect(await textOf(page)()).toContain('Online • v2.1.0');
    await tab(page, 'Roles').click();
    await page.waitForURL(/tab=roles$/);
    await page.reload();
    await live(page);
    expect(await heading(page)()).toBe('Role Management');
    await page.goBack();
    await expect.poll(heading(page)).toBe('Dashboard Overview');

    await page.goto(`${product.url}/servers`);
    await live(page);
    await button(page, 'Back').click();
    await expect.poll(heading(page)).toBe('Choose Your Discord Server');
    await page.goto(`${product.url}/dashboard`);
    expect(page.url()).toBe(`${product.url}/servers`);
    await button(page, 'Sign Out').click();
    await page.waitForURL(`${product.url}/`);
    await page.goto(`${product.url}/dashboard`);
    expect(page.url()).toBe(`${product.url}/`);
  });

  it('shows the loading text while the dashboard is slow to arrive', async () => {
    const page = await product.signIn();
    const held = new Promise((resolve) => void page.route(/dashboard\.data/, resolve));
    await button(page, 'Manage Settings').click();
    await expect.poll(textOf(page)).toContain('Loading Bleep Dashboard...');
    await (await held).continue();
    await expect.poll(textOf(page)).toContain('Dashboard Overview');
    expect(await textOf(page)()).not.toContain('Loading Bleep');
  });

  it('tells someone who manages no server what they need', async () => {
    const page = await product.signIn('member');
    expect(await textOf(page)()).toMatch(/No Servers Found.*'Manage Server'/);
  });

  it('collapses the sidebar, and remembers the theme', async () => {
    const page = await product.open();
    await button(page, 'Collapse sidebar').click();
    expect((await page.locator('aside').boundingBox()).width).toBe(80);
    await button(page, 'Expand sidebar').waitFor();
    await button(page, 'Switch between light and dark').click();
    await page.reload();
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(
      'rgb(18, 17, 15)',
    );
  });

  it('fits every tab on a dark phone screen, reached through the menu', async () => {
    await product.block('w'.repeat(100));
    await product.record({ words: ['w'.repeat(100), 'b', 'c', 'd', 'e'] });
    const page = await product.open('', { viewport: PHONE, colorScheme: 'dark' });
    for (const name of ['Words', 'Logs', 'Review', 'Channels', 'Roles', 'Settings', 'Overview']) {
      await button(page, 'Open menu').click();
      await tab(page, name).click();
      await expect.poll(() => page.title()).toContain(name);
      expect(await page.getByRole('dialog').count()).toBe(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(PHONE.width);
      expect(await axeFindings(page), name).toEqual([]);
    }
  });

  it('falls back to the defaults for an address that makes no sense', async () => {
    const page = await product.open('?tab=constructor&range=9y&tz=Mars');
    expect(await heading(page)()).toBe('Dashboard Overview');
    await page.goto(`${product.url}/dashboard?tab=logs&page=-1&hour=99&channel=x&action=mute`);
    expect(await textOf(page)()).toContain('No Violations Found');
  });

  it('keeps a window on its own server when another window selects a second one', async () => {
    const { sandbox, core } = product;
    const other = sandbox.state().guilds.find(({ name }) => name === 'Fresh Start');
    sandbox.inviteBot({ guild: other.id });
    onTestFinished(() => void sandbox.removeBot({ guild: other.id }));
    await expect.poll(async () => (await core.guilds.withBot([other.id])).size).toBe(1);
    const page = await product.open('?tab=words');
    const second = await page.context().newPage();
    await second.goto(`${product.url}/dashboard`);
    await live(second);
    await button(second, 'Back').click();
    await button(card(second, 'Fresh Start'), 'Manage Settings').click();
    await expect.poll(() => second.title()).toContain('Fresh Start');

    await page.getByLabel('Words to block').fill('zorblat');
    await button(page, 'Add Words').click();
    await toast(page, 'Added 1 word');
    expect(await page.title()).toContain('Sandbox Lounge');
    expect((await product.config()).custom_words).toEqual(['zorblat']);
    expect((await core.config.get(other.id)).custom_words).toEqual([]);
    await tab(page, 'Logs').click();
    await page.waitForURL(/tab=logs$/);
    await page.reload();
    expect(await page.title()).toContain('Logs · Sandbox Lounge');
    expect([page.url(), second.url()]).toEqual([
      `${product.url}/dashboard?guild=${product.guildId}&tab=logs`,
      `${product.url}/dashboard?guild=${other.id}`,
    ]);
  });

  it('names the server in an address that lacks it, and opens that link after a sign-in', async () => {
    const page = await product.open();
    await page.goto(`${product.url}/dashboard?tab=logs&q=bob`);
    const link = `${product.url}/dashboard?guild=${product.guildId}&tab=logs&q=bob`;
    await page.waitForURL(link);
    const colleague = await product.signIn('moderator', { link });
    expect([colleague.url(), await heading(colleague)()]).toEqual([link, 'Violation Logs']);
    const stranger = await product.signIn('outsider', { link });
    expect(await textOf(stranger)()).toContain('You have no right to open that server.');
  });

  it('leaves for the landing page when another window logs out', async () => {
    const page = await product.open('', { expectedErrors: [BROKEN_REQUEST] });
    await page.request.post(`${product.url}/auth/logout`, { headers: { origin: product.url } });
    await expect.poll(() => page.url()).toBe(`${product.url}/`);
  });

  it('says when the bot is offline', async () => {
    await product.stack.restartBot(async () => {
      const page = await product.open();
      expect(await textOf(page)()).toMatch(/Offline • v.*The bot is offline/);
      expect(await textOf(await product.signIn())()).toContain('Sandbox Lounge Bot offline');
    });
  });

  it("offers a removed server's configuration in the picker", async () => {
    await product.block('zorblat');
    const page = await product.open('', { expectedErrors: [BROKEN_REQUEST] });
    product.sandbox.removeBot({});
    await expect.poll(textOf(page)).toContain('Bleep is not in that server.');
    await hydrated(page);
    const file = await downloaded(page, () =>
      card(page, 'Sandbox Lounge').getByText('download the configuration').click(),
    );
    expect(JSON.parse(file.text).custom_words).toEqual(['zorblat']);

    product.sandbox.inviteBot({});
    await expect.poll(async () => (await product.core.guilds.withBot([product.guildId])).size).toBe(1);
    await page.evaluate(() => window.dispatchEvent(new Event('focus')));
    await expect.poll(textOf(card(page, 'Sandbox Lounge'))).toContain('Protected');
  });
});
