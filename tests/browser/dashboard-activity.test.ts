import { Refusal } from '@bleep/core';
import { expect, it, onTestFinished, vi } from 'vitest';
import { axeFindings, describeInBrowser } from '../support/browser';
import {
  BROKEN_REQUEST,
  button,
  downloaded,
  dropWrites,
  LOAD,
  live,
  resumeLiveLoads,
  textOf,
  toast,
  useProduct,
  withoutLiveLoads,
} from './dashboard-support';

describeInBrowser('Overview and Logs', () => {
  const product = useProduct();
  const rows = (page) => page.locator('tbody tr');
  const recent = (page) => page.getByRole('region', { name: 'Recent Violations' });
  const memberId = () => product.sandbox.idOf({ person: 'member' });
  const strikes = () => product.core.moderation.strikes(product.guildId, memberId());

  async function more(page, item) {
    await button(rows(page).first(), 'More for member').click();
    await page.getByRole('menuitem', { name: item }).click();
    return page.getByRole('dialog');
  }

  it('starts empty, then shows a violation from chat at once, in the time zone of the viewer', async () => {
    await product.block('zorblat', 'flimbor', 'quaxle', 'snorgle');
    const page = await product.open('', { timezoneId: 'Asia/Kathmandu' });
    expect(await textOf(page)()).toMatch(/No data available.*No recent violations/);

    await product.offend('zorblat flimbor quaxle snorgle');
    await expect
      .poll(textOf(recent(page)))
      .toMatch(/member #general zorblat flimbor quaxle \+1 Deleted just now/i);
    expect(await textOf(page)()).toMatch(
      /Total Violations 1 .*Today's Violations 1 .*Active Users 1 .*Response Time [\d.]+ ms/,
    );
    const trend = page.getByRole('region', { name: 'Violations Over Time' });
    await expect.poll(textOf(trend)).toMatch(/Asia\/Kath?mandu.* \d\d:00/);
    expect(await axeFindings(page)).toEqual([]);

    await page.getByRole('link', { name: '1 year' }).click();
    await expect.poll(textOf(trend)).toMatch(/1 since \w+ \d+, \d{4}, by day/);
  });

  it('shows a catch-up as it ends, with what could not be read', async () => {
    const page = await product.open();
    const missed = [
      { channel_id: '1', channel_name: '<b>closed</b>', reason: 'No history.', cure: 'Allow it.' },
    ];
    await product.core.catchUp.saveReport(product.guildId, {
      messages: 1_200,
      channels: 2,
      violations: 1,
      missed,
    });
    await expect
      .poll(textOf(page.getByRole('region', { name: 'Caught Up After Downtime' })))
      .toMatch(
        /Checked 1,200 messages in 2 channels, and found 1 violation\..*Missed in #<b>closed<\/b>: No history\. Allow it\./,
      );
    expect(await axeFindings(page)).toEqual([]);
  });

  it('keeps trying after a dropped connection, and catches up', async () => {
    const first = [];
    let attempts = 0;
    async function prepare(page) {
      await page.clock.install();
      await page.route(/socket\.io/, (route) => route.abort());
      await page.routeWebSocket(/socket\.io/, async (socket) => {
        if (!first.length) return first.push(socket, socket.connectToServer());
        if (++attempts <= 2) return socket.close();
        // At the last moment, after the loads that each failed attempt sets off.
        await product.record({ words: ['missed'] });
        socket.connectToServer();
      });
    }
    const page = await product.open('', { prepare, expectedErrors: [BROKEN_REQUEST] });
    await Promise.all(first.map((socket) => socket.close()));
    await page.getByTitle('Live updates: reconnecting').waitFor();
    await expect
      .poll(() => page.clock.fastForward(5_000).then(() => attempts), { interval: 300 })
      .toBeGreaterThanOrEqual(3);
    await live(page);
    await expect.poll(textOf(recent(page))).toContain('missed');
  });

  it('is live by polling behind a proxy that hangs up on WebSockets', async () => {
    await product.block('zorblat');
    async function prepare(page) {
      await page.clock.install();
      await page.routeWebSocket(/socket\.io/, (socket) =>
        socket.close().then(() => page.clock.fastForward(5_000)),
      );
    }
    const page = await product.open('', { prepare });
    await product.offend('zorblat');
    await expect.poll(textOf(recent(page))).toContain('zorblat');
  });

  it('shows a missing permission and the step that it broke, each with its cure', async () => {
    await product.block('zorblat');
    product.sandbox.editRole({ role: 'bot', revoke: ['ManageMessages'] });
    onTestFinished(() => void product.sandbox.editRole({ role: 'bot', grant: ['ManageMessages'] }));
    await product.offend('zorblat');
    await product.core.guilds.layout(product.guildId, { fresh: true });
    const page = await product.open();
    expect(await textOf(page)()).toMatch(/lacks Manage Messages.*Give the Bleep role Manage Messages/);
    await page.getByRole('link', { name: 'View all' }).click();
    await expect
      .poll(textOf(page.getByRole('table')))
      .toMatch(/Action failed.*Deletion failed.*Give the Bleep role/);
    expect(await textOf(await more(page, 'Details'))()).toContain('Deletion: failed');
    expect(await axeFindings(page)).toEqual([]);
  });

  it('pages, filters and exports over all rows', async () => {
    const channel = { id: product.sandbox.idOf({ channel: 'off-topic' }), name: 'off-topic' };
    for (let index = 0; index < 80; index++) await product.record(index < 30 ? { channel } : {});
    const page = await product.open('?tab=logs');
    expect(await rows(page).count()).toBe(25);
    expect(await page.getByRole('button', { name: /^Page \d/ }).count()).toBe(3);
    await button(page, 'Next').click();
    await expect.poll(textOf(page)).toContain('Page 2 of 4 (80 results)');

    await button(page, 'Filters').click();
    await page.getByLabel('Channel', { exact: true }).selectOption({ label: '#off-topic' });
    await expect
      .poll(textOf(page))
      .toMatch(/30 of 80 violations match Filters 1.*Page 1 of 2 \(30 results\)/);
    expect(await axeFindings(page)).toEqual([]);

    const csv = await downloaded(page, () => button(page, 'Export CSV').click());
    expect(csv.name).toMatch(/^violation-logs-\d{4}-\d\d-\d\d\.csv$/);
    expect(csv.text.trim().split('\n')).toHaveLength(31);
    await button(page, 'Other export formats').click();
    const json = await downloaded(page, () => page.getByRole('menuitem', { name: 'JSON' }).click());
    expect(json.text.match(/off-topic/g)).toHaveLength(30);

    await page.getByLabel('Hour (24h format)').selectOption(String((new Date().getHours() + 12) % 24));
    await expect.poll(textOf(page)).toContain('No Matching Violations');
    await button(page, 'Export CSV').click();
    await toast(page, 'No logs available to export');
    await page.getByRole('button', { name: /^Remove filter Hour/ }).click();
    await expect.poll(textOf(page)).toContain('(30 results)');
    await button(page, 'Clear All').click();
    await expect.poll(textOf(page)).toContain('(80 results)');
  });

  it('says why logs cannot be loaded, exported or pardoned, and recovers', async () => {
    await product.record();
    const page = await product.open('?tab=logs', {
      expectedErrors: [BROKEN_REQUEST],
      prepare: withoutLiveLoads,
    });
    await page.route(/logs\/export/, (route) => route.abort());
    await button(page, 'Export CSV').click();
    await toast(page, 'Failed to export logs');
    await dropWrites(page);
    await button(rows(page), 'Pardon member').click();
    await toast(page, 'Error pardoning');

    await page.route(LOAD, (route) => route.abort());
    await button(page, 'Refresh').dispatchEvent('click');
    await expect.poll(textOf(page)).toContain('This page may be out of date Network error loading logs');
    expect(await rows(page).count()).toBe(1);
    const refuse = () => Promise.reject(new Refusal('unavailable', 'Not now.'));
    const list = vi.spyOn(product.core.logs, 'seenBy').mockReturnValue({ list: refuse, facets: refuse });
    await page.unroute(LOAD);
    await page.getByLabel('Search by member name or id').fill('mem');
    await expect.poll(textOf(page)).toContain('Error Loading Logs Not now.');
    list.mockRestore();
    await resumeLiveLoads(page);
    await expect.poll(() => rows(page).count()).toBe(1);
  });

  it('marks an appeal, and a pardon takes back the strike and the timeout', async () => {
    await product.block('zorblat');
    await product.configure({ action_type: 'delete_timeout', timeout_after_swears: 1 });
    const entry = await product.offend('zorblat');
    const page = await product.open();
    await product.core.moderation.appeal(product.guildId, entry.id, memberId());
    await page.getByRole('link', { name: 'Review appeals' }).click();
    const item = page.getByRole('listitem', { name: 'Appeal: member' });
    await expect.poll(textOf(item)).toContain('Timed out');

    await button(item, 'Pardon: member').click();
    await toast(page, 'The strike is removed. The timeout is lifted.');
    expect(await strikes()).toBe(0);
    await expect.poll(textOf(item)).toContain('Pardoned');
    await page.getByRole('link', { name: 'Overview' }).click();
    await expect
      .poll(textOf(page.getByRole('region', { name: 'Pardon Rate' })))
      .toMatch(/1 of \d+ violations? pardoned.*zorblat 1/);
  });

  it('offers the word of an exact match to allow, and asks for the form after an inexact one', async () => {
    await product.record({ words: ['free nitro'] });
    const page = await product.open('?tab=logs');
    await button(await more(page, 'Pardon and allow'), 'Pardon and allow').click();
    await toast(page, 'Now allowed: free nitro.');

    await product.record({ exact: false });
    await button(page, '1 new').click();
    const dialog = await more(page, 'Pardon and allow');
    expect(await button(dialog, 'Pardon and allow').isDisabled()).toBe(true);
    await page.keyboard.type('Moby Zorblatt');
    await button(dialog, 'Read as separate words').waitFor();
    await page.keyboard.press('Enter');
    await toast(page, 'Now allowed: moby zorblatt.');
    expect((await product.config()).allowed_words).toEqual(['free nitro', 'moby zorblatt']);
    expect(await strikes()).toBe(0);
  });

  it('shows names as text, and erases a member from their entry', async () => {
    await product.record({ channel: { id: '1200000000000000999', name: '<img src=x>' } });
    const page = await product.open('?tab=logs');
    expect(await textOf(rows(page))()).toContain('#<img src=x>');
    await button(await more(page, 'Details'), "Erase member's data").click();
    await button(page.getByRole('alertdialog'), 'Erase').click();
    await toast(page, 'Erased 1 log entry of member');
    expect(await textOf(page)()).toContain('No Violations Found');
  });
});
