import { beforeAll, expect, it } from 'vitest';
import { axeFindings, describeInBrowser, PHONE } from '../support/browser';
import { BROKEN_REQUEST, button, downloaded, textOf, toast, useProduct } from './dashboard-support';

describeInBrowser('The moderators’ desk', () => {
  const product = useProduct();
  const rows = (page) => page.locator('tbody tr');
  const tabs = (page) => page.getByRole('navigation', { name: 'Dashboard' });
  const idOf = (person) => product.sandbox.idOf({ person });
  const strikes = () => product.core.moderation.strikes(product.guildId, idOf('member'));
  const timeoutUntil = () =>
    product.sandbox.guild({}).members.find(({ name }) => name === 'member').timeoutUntil;
  const trusted = () => ({ user: { id: idOf('trusted'), name: 'trusted', avatar: null } });
  const asModerator = async (query, options) => {
    await product.configure({ moderator_roles: [product.sandbox.idOf({ role: 'Helpers' })] });
    return product.open(query, { person: 'helper', ...options });
  };

  beforeAll(() => {
    product.sandbox.createRole({ name: 'Helpers', permissions: [], position: 1 });
    product.sandbox.join({ person: 'helper', roles: ['Helpers'] });
  });

  it('opens to a role that an admin ticks, offers it no more than it may do, and closes with the role', async () => {
    await product.record();
    const admin = await product.open('?tab=settings');
    await admin.getByRole('group', { name: 'Moderator roles' }).getByLabel('Helpers').check();
    await button(admin, 'Save Settings').click();
    await expect.poll(textOf(admin)).toMatch(/Saved \d\d/);

    const page = await product.signIn('helper', { expectedErrors: [BROKEN_REQUEST] });
    expect(await textOf(page.getByRole('listitem'))()).toContain('Sandbox Lounge Protected Moderator');
    await button(page, 'Review Violations').click();
    await expect.poll(textOf(tabs(page))).toBe('Overview Logs Review');
    await tabs(page).getByRole('link', { name: 'Logs' }).click();
    await button(rows(page), 'More for member').click();
    expect(await page.getByRole('menuitem').allInnerTexts()).toEqual(['Details']);
    await page.getByRole('menuitem').click();
    await page.getByRole('link', { name: 'All by this member' }).click();
    await page.getByRole('region', { name: 'Strikes in Force' }).waitFor();
    expect(await textOf(page)()).not.toContain('Erase');
    await page.goto(`${product.url}/dashboard?tab=settings`);
    expect(await textOf(page)()).toContain('Settings is for admins');

    await product.configure({ moderator_roles: [] });
    await expect.poll(textOf(page)).toMatch(/no right to open that server.*No Servers Found/);
  });

  it('searches and filters by the viewer’s days, and exports what is found', async () => {
    const midnight = Date.parse(
      `${new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10)}T00:00+14:00`,
    );
    for (const [minutes, words] of [
      [-1, 'early'],
      [1, 'first'],
      [1_439, 'last'],
      [1_441, 'late'],
    ]) {
      product.stack.clock.aheadMs = midnight + minutes * 60_000 - Date.now();
      await product.record({ words: [words], severity: words === 'last' ? 'severe' : 'strong' });
    }
    product.stack.clock.aheadMs = 0;
    await product.record(trusted());
    const page = await asModerator('?tab=logs', { timezoneId: 'Pacific/Kiritimati' });
    const words = () => rows(page).locator('bdi').allInnerTexts();
    const search = page.getByLabel('Search by member name or id');

    await search.fill(idOf('trusted'));
    await expect.poll(words).toEqual(['zorblat']);
    await search.fill('');
    await search.pressSequentially('EMBE', { delay: 150 });
    await expect.poll(words).toEqual(['late', 'last', 'first', 'early']);
    await button(page, 'Filters 1').click();
    const day = new Date(midnight + 86_400_000).toISOString().slice(0, 10);
    for (const label of ['From', 'To']) await page.getByLabel(label, { exact: true }).fill(day);
    await expect.poll(words).toEqual(['last', 'first']);
    expect(await axeFindings(page)).toEqual([]);
    const csv = await downloaded(page, () => button(page, 'Export CSV').click());
    expect(csv.text.match(/early|first|last|late|zorblat/g)).toEqual(['last', 'first']);

    const newcomer = await asModerator(`?tab=logs&from=${day}&to=${day}`, {
      timezoneId: 'Pacific/Kiritimati',
    });
    await expect.poll(() => rows(newcomer).locator('bdi').allInnerTexts()).toEqual(['last', 'first']);

    await page.getByLabel('Severity', { exact: true }).selectOption('severe');
    await expect.poll(words).toEqual(['last']);
    await button(page, 'Clear All').click();
    await expect.poll(() => search.inputValue()).toBe('');
    await page.getByLabel('Word', { exact: true }).fill('Early');
    await expect.poll(words).toEqual(['early']);
  });

  it.each([
    ['a wide screen', {}],
    ['a phone', { viewport: PHONE }],
  ])('holds rows still on %s while violations arrive, and undoes a pardon', async (_, options) => {
    for (const _ of [1, 2]) await product.record();
    const page = await asModerator('?tab=logs', options);
    const pardons = page.getByRole('button', { name: /^Pardon / });
    const [first, second] = [await pardons.first().boundingBox(), await pardons.last().boundingBox()];
    // More than a page of them, so that the rows on screen are no longer on the first.
    for (let count = 0; count < 30; count++) await product.record(trusted());
    await button(page, '30 new').waitFor();
    await page.mouse.dblclick(first.x + 10, first.y + 10);
    await toast(page, 'Pardoned member');
    expect([await strikes(), await pardons.boundingBox()]).toEqual([1, second]);
    expect(await axeFindings(page)).toEqual([]);

    await button(page, 'Undo').click();
    await toast(page, '1 strike is back. Nobody is punished again.');
    expect([await strikes(), await pardons.count()]).toEqual([2, 2]);
    await button(page, '30 new').click();
    await expect.poll(() => button(page, 'Pardon trusted').count()).toBe(25);
    await product.record();
    await button(page, '1 new').waitFor();
    await button(page, 'Refresh').click();
    await button(page, 'Pardon member').waitFor();
  });

  it('says that a timeout outlasts the pardon of an earlier strike, and lifts it', async () => {
    await product.block('zorblat');
    await product.configure({ action_type: 'delete_timeout', timeout_after_swears: 2 });
    for (const _ of [1, 2]) await product.offend('zorblat');
    const page = await asModerator('?tab=logs');
    await button(rows(page).last(), 'Pardon member').click();
    await toast(page, 'Their timeout still runs, until');
    expect(timeoutUntil()).not.toBeNull();
    await button(page, 'Lift the timeout').click();
    await toast(page, 'The timeout is lifted.');
    expect([await strikes(), timeoutUntil()]).toEqual([1, null]);
  });

  it('shows where a member stands, and adjusts, resets and erases', async () => {
    await product.configure({ action_type: 'delete_timeout_kick', strike_expiry: 'days' });
    await product.record();
    const page = await product.open('?tab=logs');
    await rows(page).getByRole('link', { name: 'member' }).click();
    const panel = (name) => textOf(page.getByRole('region', { name }));
    await expect
      .poll(panel('Strikes in Force'))
      .toContain('1 The next strike earns no punishment. Strike 3 earns a timeout of 5 minutes.');
    const [given, lapses] = await page
      .getByRole('list', { name: 'Strikes' })
      .locator('time')
      .evaluateAll((all) => all.map(({ dateTime }) => Date.parse(dateTime)));
    expect(lapses - given).toBe(30 * 86_400_000);

    await button(page, 'Add a strike').click({ clickCount: 4 });
    await button(page, 'Remove one').click();
    await expect.poll(panel('Adjustments')).toMatch(/From 5 to 4, by owner.*From 1 to 2/);
    expect(await panel('Strikes in Force')()).toContain(
      '4 The next strike earns a timeout of 5 minutes and a kick.',
    );
    expect(await axeFindings(page)).toEqual([]);
    await button(page, 'Reset').click();
    await button(page.getByRole('alertdialog'), 'Reset').click();
    await expect.poll(panel('When They Lapse')).toContain('No strikes are in force');
    expect([await strikes(), await rows(page).count()]).toEqual([0, 1]);

    await button(page, "Erase member's data").click();
    await button(page.getByRole('alertdialog'), 'Erase').click();
    await toast(page, 'Erased 1 log entry of member');
    await expect.poll(textOf(page)).toMatch(/Violation Logs.*No Violations Found/);
  });
});
