import { ADMIN } from '@bleep/core/testing';
import { expect, it } from 'vitest';
import { axeFindings, describeInBrowser, PHONE } from '../support/browser';
import {
  ACTION,
  BROKEN_REQUEST,
  button,
  dropWrites,
  textOf,
  toast,
  useProduct,
  withoutLiveLoads,
} from './dashboard-support';

describeInBrowser('No change is lost or misstated', () => {
  const product = useProduct();
  const stored = async () => (await product.config()).settings;
  const field = (page, label) => page.getByLabel(label, { exact: true });
  const bypass = (page, name) => field(page, `Bypass the filter for ${name}`);
  const save = (page) => button(page, 'Save Settings').click();
  const saved = (page) => expect.poll(textOf(page)).toMatch(/Saved \d\d:\d\d/);
  const SECOND_PAGES = [
    ['live', {}],
    ['out of date', { prepare: withoutLiveLoads }],
  ];

  it.each(SECOND_PAGES)(
    'when two admins untick a category each, and the second page is %s',
    async (_, options) => {
      const first = await product.open('?tab=settings');
      const second = await product.open('?tab=settings', { person: 'moderator', ...options });
      await field(first, 'Insults').uncheck();
      await field(second, 'Swearing').uncheck();
      await save(first);
      await saved(first);
      if (!options.prepare) await expect.poll(() => field(second, 'Insults').isChecked()).toBe(false);
      await save(second);
      await saved(second);
      expect((await stored()).categories).toEqual(['sexual', 'slur', 'harm']);
    },
  );

  it.each(SECOND_PAGES)(
    'when two admins change the same field, and the second page is %s',
    async (_, options) => {
      const page = await product.open('?tab=settings', options);
      await field(page, 'Strictness').selectOption('mild');
      await field(page, 'Log-only mode').click();
      await product.configure({ strictness: 'severe' });
      if (!options.prepare) await button(page, 'Keep mine').waitFor();
      await save(page);
      await toast(page, 'Nothing was saved');
      expect(await stored()).toMatchObject({ strictness: 'severe', log_only: false });
      expect(await textOf(page.getByRole('alert').first())()).toContain(
        'has just changed Strictness to Relaxed',
      );
      expect(await axeFindings(page)).toEqual([]);

      await button(page, options.prepare ? 'Keep mine' : 'Take theirs').click();
      await save(page);
      await saved(page);
      expect(await stored()).toMatchObject({
        strictness: options.prepare ? 'mild' : 'severe',
        log_only: true,
      });
    },
  );

  it.each([
    ['a click', save, {}],
    ['a tap', (page) => button(page, 'Save Settings').tap(), { viewport: PHONE, hasTouch: true }],
    ['Enter', (page) => page.keyboard.press('Enter'), {}],
  ])('when a number is emptied and saved with %s', async (_, press, options) => {
    await product.configure({ action_type: 'delete_timeout', timeout_after_swears: 7 });
    const page = await product.open('?tab=settings', options);
    await field(page, 'Timeout after swears').fill('');
    await press(page);
    await toast(page, 'Nothing was saved');
    expect(await field(page, 'Timeout after swears').inputValue()).toBe('3');
    expect(await textOf(page)()).toMatch(/it now has the default, 3\..*Unsaved changes/);
    expect((await stored()).timeout_after_swears).toBe(7);
    await press(page);
    await saved(page);
    expect((await stored()).timeout_after_swears).toBe(3);
  });

  it('when switches and levels are changed during a request, and the tab is left', async () => {
    const page = await product.open('?tab=channels');
    let release: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route(ACTION, (route) => released.then(() => route.continue()));
    for (const name of ['general', 'off-topic', 'voice', 'general']) await bypass(page, name).click();
    for (const level of ['mild', 'severe']) await field(page, 'Level of forum').selectOption(level);
    expect(await bypass(page, 'voice').getAttribute('aria-checked')).toBe('true');
    await page.getByRole('link', { name: 'Roles' }).click();
    await bypass(page, 'Trusted').click();
    release();

    const idOf = (channel) => product.sandbox.idOf({ channel });
    await expect.poll(product.config).toMatchObject({
      bypass_channels: [idOf('off-topic'), idOf('voice')].sort(),
      bypass_roles: [product.sandbox.idOf({ role: 'Trusted' })],
      settings: { channel_levels: { [idOf('forum')]: 'severe' } },
    });
  });

  it('when a switch fails, which then goes back', async () => {
    const page = await product.open('?tab=roles', { expectedErrors: [BROKEN_REQUEST] });
    await dropWrites(page);
    await bypass(page, 'Trusted').click();
    await toast(page, 'Error updating role');
    await expect.poll(() => bypass(page, 'Trusted').getAttribute('aria-checked')).toBe('false');
  });

  it('when a choice is folded away, which opens while it is in use', async () => {
    const page = await product.open('?tab=settings');
    expect(await field(page, 'Check nicknames').isVisible()).toBe(false);
    await product.configure({ scan_nicknames: true });
    await field(page, 'Check nicknames').waitFor();
    expect(await field(page, 'Ladder').isVisible()).toBe(false);
  });

  it.each([
    [{ enabled: false }, 'Filter off'],
    [{ log_only: true }, 'Only logging'],
  ])('when the picker shows a server with %j', async (settings, state) => {
    await product.configure(settings);
    const page = await product.signIn();
    expect(await textOf(page)()).toContain(`Sandbox Lounge ${state}`);
    expect(await textOf(page)()).not.toContain('Protected');
    expect(await textOf(await product.open('?tab=channels'))()).toContain(`from the server ${state}`);
  });

  it('when top words are counted outside UTC', async () => {
    const timeZone = 'America/Los_Angeles';
    const { series } = await product.core.logs
      .seenBy(ADMIN)
      .stats(product.guildId, { range: '7d', timeZone });
    for (const minutes of [-1, 1]) {
      product.stack.clock.aheadMs = Date.parse(series[0].hour) + minutes * 60_000 - Date.now();
      await product.record({ words: ['borderline'] });
    }
    product.stack.clock.aheadMs = 0;
    const page = await product.open('?range=7d', { timezoneId: timeZone });
    await expect.poll(textOf(page)).toMatch(/1 since \w+, \w+ \d+, by day \(America.* borderline 1 /);
  });

  it('when long names begin alike on a phone', async () => {
    const names = ['tournament-signups-europe', 'tournament-signups-americas'].flatMap((end) => [
      end,
      `${'very-'.repeat(12)}${end}`,
    ]);
    for (const name of names) {
      const { id } = product.sandbox.createChannel({ name });
      product.sandbox.createRole({ name, permissions: [], position: 1 });
      await product.record({ channel: { id, name }, words: [name] });
    }
    await product.core.guilds.layout(product.guildId, { fresh: true });
    for (const tab of ['channels', 'roles', 'logs', 'overview', 'settings']) {
      const page = await product.open(`?tab=${tab}`, { viewport: PHONE });
      const shown = page.getByText(/tournament-signups/).filter({ visible: true });
      expect(await shown.count(), tab).toBeGreaterThanOrEqual(4);
      const clipped = await shown.evaluateAll((all) =>
        all.filter((one) => one.scrollWidth > one.clientWidth + 1),
      );
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect([tab, clipped.length, width]).toEqual([tab, 0, PHONE.width]);
    }
  });
});
