import { fileURLToPath } from 'node:url';
import { beforeAll, expect, it } from 'vitest';
import { axeFindings, describeInBrowser, openPage, PHONE } from '../support/browser';
import { button, textOf, toast, useProduct, withoutLiveLoads } from './dashboard-support';

const pageDirectory = fileURLToPath(new URL('../../packages/sandbox/dist', import.meta.url));

describeInBrowser('Review', () => {
  const product = useProduct(undefined, { pageDirectory });
  const items = (page) => page.getByRole('list', { name: 'Items' }).getByRole('listitem');
  const tabs = (page) => page.getByRole('navigation', { name: 'Dashboard' });
  const strikes = () =>
    product.core.moderation.strikes(product.guildId, product.sandbox.idOf({ person: 'member' }));
  async function appeal(overrides) {
    const { id, user_id } = await product.record(overrides);
    await product.core.moderation.appeal(product.guildId, id, user_id);
  }

  async function openChat() {
    const page = await openPage(product.browser);
    await page.goto(product.sandbox.url);
    return {
      page,
      message: (text) => page.getByRole('article').filter({ hasText: text }),
      async say(text) {
        await page.getByRole('textbox', { name: 'Message' }).fill(text);
        await page.keyboard.press('Enter');
      },
    };
  }

  beforeAll(() => {
    product.sandbox.createRole({ name: 'Helpers', permissions: [], position: 1 });
    product.sandbox.join({ person: 'helper', roles: ['Helpers'] });
  });

  it('allows a typo in one click, which has cost no strike', async () => {
    const [page, chat] = [await product.open('?tab=roles'), await openChat()];
    await chat.say('you bastaxrd');
    await chat.message('This may be a mistake').waitFor();
    await tabs(page).getByRole('link', { name: 'Review 1 open' }).click();
    await expect.poll(textOf(items(page))).toContain('bastaxrd → bastard');
    expect(await axeFindings(page)).toEqual([]);
    await button(page, 'Allow this spelling: member').click();
    await expect.poll(textOf(items(page))).toContain('Now allowed: bastaxrd.');
    expect([await strikes(), (await product.config()).allowed_words]).toEqual([0, ['bastaxrd']]);
  });

  it('shows every spelling that one click would allow', async () => {
    const spellings = [...'abcdefgh'].map((letter) => ({ typed: `zorblat${letter}`, word: 'zorblat' }));
    await product.record({ confidence: 'doubtful', exact: false, spellings });
    const shown = await textOf(items(await product.open('?tab=review')))();
    expect(spellings.filter(({ typed }) => !shown.includes(typed))).toEqual([]);
  });

  it('confirms a second try at a slur, and blocks its spelling from then on', async () => {
    const [page, chat] = [await product.open('?tab=review', { viewport: PHONE }), await openChat()];
    await chat.say('go away you nigger');
    await expect.poll(strikes).toBe(1);
    await chat.say('go away you knee grow');
    await expect.poll(textOf(page)).toContain('go away you knee grow');
    await button(page, 'Confirm: member').click();
    await button(page, 'Block “knee grow”').click();
    await toast(page, '“knee grow” is blocked from now on');
    await chat.say('a knee grow');
    await expect.poll(strikes).toBe(3);
    await expect.poll(() => chat.message('knee grow').count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  });

  it('removes and strikes a reported insult, which stays text', async () => {
    const chat = await openChat();
    await chat.say('<b>nobody</b> likes you');
    await chat.page.getByRole('button', { name: /^trusted/ }).click();
    await chat.page.getByPlaceholder('as trusted').waitFor();
    await button(chat.message('likes you'), 'Report to moderators').click();
    await chat.message('The moderators will look at it').waitFor();

    const page = await product.open('?tab=review');
    await expect.poll(textOf(items(page))).toContain('<b>nobody</b> likes you 1 member reported it.');
    expect(await axeFindings(page)).toEqual([]);
    await page.getByLabel('Severity').selectOption('severe');
    await button(page, 'Confirm: member').click();
    await expect.poll(textOf(items(page))).toContain('It earns 1 strike');
    await expect.poll(() => chat.message('likes you').count()).toBe(0);
    await tabs(page).getByRole('link', { name: 'Logs' }).click();
    await expect
      .poll(textOf(page.locator('tbody')))
      .toMatch(/Reported message No listed word Deleted Confirmed/);
  });

  it('is worked through by keyboard, and skips none of 40 appeals', { timeout: 120_000 }, async () => {
    for (let count = 0; count < 40; count++) await appeal({ words: [`word${count}`] });
    const page = await product.open('?tab=appeals');
    const focused = () => page.evaluate(() => document.activeElement.querySelector('bdi')?.textContent);
    for (const key of 'jjk') await page.keyboard.press(key);
    for (let count = 0; count < 40; count++) {
      await expect.poll(focused).toBe(`word${count}`);
      await page.keyboard.press(count % 4 ? 'c' : 'd');
      await expect.poll(textOf(items(page).nth(count))).toMatch(/Declined\.|Pardoned\./);
    }
    expect([await strikes(), await textOf(page)()]).toEqual([30, expect.stringContaining('0 open items')]);
  });

  it.each([1280, 390])('breaks no word at %i px, and holds still under a double click', async (width) => {
    for (const _ of [1, 2])
      await appeal({
        words: ['motherfucker'],
        spellings: [{ typed: 'm0therfuuucker', word: 'motherfucker' }],
      });
    const page = await product.open('?tab=review', { viewport: { width, height: 800 } });
    const heights = await items(page)
      .locator('bdi')
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().height));
    expect(Math.max(...heights)).toBeLessThan(30);
    const second = await items(page).last().boundingBox();
    await button(items(page).first(), 'Pardon: member').dblclick();
    await toast(page, 'Pardoned member');
    expect([await strikes(), (await items(page).last().boundingBox()).y]).toEqual([1, second.y]);
  });

  it('tells the second of two moderators what the first decided', async () => {
    await appeal();
    await product.configure({ moderator_roles: [product.sandbox.idOf({ role: 'Helpers' })] });
    const first = await product.open('?tab=review');
    const second = await product.open('?tab=review', { person: 'helper', prepare: withoutLiveLoads });
    await button(first, 'Decline: member').click();
    await toast(first, 'They have been told.');
    await button(second, 'Pardon: member').click();
    await toast(second, 'owner has already declined this appeal');
    expect([await strikes(), await textOf(items(second))()]).toEqual([
      1,
      expect.stringContaining('decided elsewhere'),
    ]);

    await tabs(second).getByRole('link', { name: 'Logs' }).click();
    await button(second.locator('tbody'), 'More for member').click();
    await second.getByRole('menuitem', { name: 'Pardon anyway' }).click();
    await expect.poll(strikes).toBe(0);
  });

  it('asks before it erases', async () => {
    const { user_id: id } = await product.record();
    await product.core.review.requestErasure(product.guildId, { id, name: 'member', avatar: null });
    const page = await product.open('?tab=review');
    await button(page, 'Erase: member').click();
    expect(await strikes()).toBe(1);
    await button(page.getByRole('alertdialog'), 'Erase').click();
    await expect.poll(textOf(items(page))).toContain('Erased. They have been told.');
    expect(await strikes()).toBe(0);
  });
});
