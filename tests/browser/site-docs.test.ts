import { COMMANDS, INVITE_PERMISSIONS, PERMISSIONS, permissionMask } from '@bleep/core/shared';
import { expect, test } from 'vitest';
import { axeFindings, describeInBrowser, PHONE } from '../support/browser';
import { isAtTop, serveSite } from './site-support';

/** Other pages link to these, so they must last. */
const ANCHORS = `
  getting-started introduction installation permissions first-setup
  how-it-works detection-engine detection-steps safe-words performance
  moderation-system action-types escalation-system review thresholds logging downtime
  commands admin-commands word-management bypass-commands monitoring-commands
  dashboard dashboard-overview viewing-logs analytics csv-export
  bypass-system role-bypasses channel-exemptions best-practices
  security-privacy data-storage data-retention security-measures bot-removal
  troubleshooting common-issues permission-problems dashboard-issues getting-help`.match(/\S+/g);

const ids = (locator) => locator.evaluateAll((elements) => elements.map(({ id }) => id));

describeInBrowser('the documentation', () => {
  const { visit } = serveSite();

  test('without JavaScript, the sidebar lists every section and cards open one at a time', async () => {
    const page = await visit('/docs', { javaScriptEnabled: false });
    expect(await ids(page.locator('[data-heading]'))).toEqual(ANCHORS);
    const links = page.getByRole('complementary').getByRole('listitem').getByRole('link');
    expect(await links.evaluateAll((all) => all.map(({ hash }) => hash.slice(1)))).toEqual(ANCHORS);
    expect(await page.locator('#common-issues details').count()).toBe(6);
    await page.locator('#command-addword summary').click();
    await page.locator('#command-toggle summary').click();
    expect(await ids(page.locator('details[open]'))).toEqual(['command-toggle']);
  });

  test('the invite asks for the permissions that are listed, and every command named exists', async () => {
    const page = await visit('/docs');
    const invite = await page.getByRole('link', { name: 'Add Bleep to your server' }).getAttribute('href');
    expect(new URL(invite).searchParams.get('permissions')).toBe(String(permissionMask(INVITE_PERMISSIONS)));
    const listed = await page.locator('#permissions dt').allInnerTexts();
    expect(listed.filter((label) => !label.endsWith('(not in the invite)'))).toEqual(
      INVITE_PERMISSIONS.map((name) => PERMISSIONS[name].label),
    );

    const codes = await page.locator('main code').allTextContents();
    // The sandbox's tests run those of the catalogue.
    expect(COMMANDS.flatMap(({ usage, examples }) => [usage, ...examples])).toEqual(
      expect.arrayContaining(codes.filter((code) => /^\/\w+ /.test(code))),
    );
    const named = codes.flatMap((code) => code.match(/(?<=^\/)\w+/) ?? []);
    expect(new Set(named)).toEqual(new Set(COMMANDS.map(({ name }) => name.split(' ')[0])));
  });

  test.each([
    ['ban', '/ladder'],
    ['banned', '/ladder'],
    ['mute', '/ladder'],
    ['censor', '/response'],
  ])('both searches find by "%s" the command %s', async (word, command) => {
    const page = await visit('/docs');
    await page.getByLabel('Search commands').fill(word);
    expect(await page.locator('#commands').innerText()).toContain(command);
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox', { name: 'Search' }).fill(word);
    const results = await page.getByRole('listbox').getByRole('option').allInnerTexts();
    expect(results.slice(0, 6).map((text) => text.split('\n')[0])).toContain(command);
  });

  test('search opens on the shortcut, finds titles and text, and forgets on Escape', async () => {
    const page = await visit('/docs');
    const dialog = page.getByRole('dialog');
    const box = dialog.getByRole('combobox');
    const titles = () => dialog.getByRole('option').locator('span:first-child').allInnerTexts();
    await page.keyboard.press('Control+k');
    await dialog.getByText('Start typing to search documentation...').waitFor();

    await page.keyboard.type('RETENTION');
    await expect.poll(async () => (await titles())[0]).toBe('Data Retention');
    for (const [query, title] of [
      ['innocent words', 'How Detection Works'],
      ['scunthorpe', 'Safe Words'],
      ['AES-256', 'Security Measures'],
      ['whitelist', 'The allow list'],
      ['retension', 'Data Retention'],
      ['warnings', '/resetwarnings'],
    ]) {
      await box.fill(query);
      await expect.poll(titles).toContain(title);
    }
    await box.fill('AES-256');
    expect(await dialog.getByRole('option').first().innerText()).toContain('AES-256');
    await box.fill('e');
    expect(await axeFindings(page)).toEqual([]);
    const targets = await dialog
      .getByRole('option')
      .evaluateAll((all) => all.map(({ hash }) => hash.slice(1)));
    expect(await ids(page.locator('[id]'))).toEqual(expect.arrayContaining(targets));
    await box.fill('<zzz>(');
    await dialog.getByText('No results found for "<zzz>("').waitFor();

    await page.keyboard.press('Escape');
    await dialog.waitFor({ state: 'hidden' });
    await page.keyboard.press('Meta+k');
    await expect.poll(() => box.inputValue()).toBe('');
  });

  test('the longest word in each subsection’s paragraphs finds the heading above it', async () => {
    const page = await visit('/docs');
    const samples = await page.locator('main section.doc').evaluateAll((sections) =>
      sections.flatMap((section) => {
        const words = [...section.querySelectorAll(':scope > p')].flatMap((p) =>
          p.textContent.match(/[a-z]+/gi),
        );
        const anchors = [section, ...section.querySelectorAll('[id]')].map(({ id }) => `#${id}`);
        return words.length ? [[words.sort((a, b) => b.length - a.length)[0], anchors]] : [];
      }),
    );
    expect(samples.length).toBeGreaterThan(20);
    await page.keyboard.press('Control+k');
    for (const [word, anchors] of samples) {
      await page.getByRole('combobox', { name: 'Search' }).fill(word);
      const found = await page.getByRole('option').evaluateAll((all) => all.map(({ hash }) => hash));
      expect(
        found.some((hash) => anchors.includes(hash)),
        `${word} in ${anchors[0]}`,
      ).toBe(true);
    }
  });

  test('a result is reached by keyboard or click, even a command that a filter had hidden', async () => {
    const page = await visit('/docs');
    await page.getByLabel('Category').selectOption('Debug');
    await page.getByRole('button', { name: 'Search' }).click();
    await page.keyboard.type('allowword');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect.poll(() => ids(page.locator('details[open]'))).toEqual(['command-unallowword']);
    await expect.poll(() => isAtTop(page, 'command-unallowword')).toBe(true);

    await page.keyboard.press('Control+k');
    await page.keyboard.type('whitelist');
    await page.getByRole('option', { name: 'The allow list' }).click();
    await expect.poll(() => isAtTop(page, 'allow-list')).toBe(true);
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test('the sidebar follows the scroll and the address, and Back returns', async () => {
    const page = await visit('/docs#thresholds');
    const sidebar = page.getByRole('complementary');
    const current = () =>
      sidebar.locator('[aria-current]').evaluateAll((all) => all.map(({ hash }) => hash).join(' '));
    await expect.poll(current).toBe('#moderation-system #thresholds');

    const scrollTo = (top: number) =>
      page.evaluate(
        `scrollBy(0, document.getElementById('bypass-system').getBoundingClientRect().top - ${top})`,
      );
    await scrollTo(103);
    await expect.poll(current).toBe('#dashboard #csv-export');
    await scrollTo(98);
    await expect.poll(current).toBe('#bypass-system');

    await sidebar.getByRole('link', { name: 'Security & Privacy' }).click();
    await expect.poll(() => isAtTop(page, 'security-privacy')).toBe(true);
    await page.goBack();
    await expect.poll(current).toBe('#bypass-system');
  });

  test('on a phone the menu holds the contents', async () => {
    const page = await visit('/docs', { viewport: PHONE });
    await page.getByLabel('Menu').click();
    await page.getByRole('banner').getByRole('link', { name: 'Bot Commands' }).click();
    await expect.poll(() => isAtTop(page, 'commands')).toBe(true);
    expect(await page.getByRole('navigation', { name: 'Documentation' }).count()).toBe(0);
  });

  test('the command browser filters by text, category and tag', async () => {
    const page = await visit('/docs#commands');
    const section = page.locator('#commands');
    const line = () => section.getByRole('status').innerText();
    const cards = () => ids(section.locator('details'));
    expect(await cards()).toHaveLength(COMMANDS.length);

    await section.getByLabel('Search commands').fill('/AddWord');
    await expect.poll(line).toBe('Found 1 command matching "/AddWord"');
    await section.getByRole('button', { name: 'Clear filters' }).click();
    await section.getByLabel('Category').selectOption('Roles');
    await expect.poll(line).toBe('Found 4 commands in Roles');
    await section.getByRole('button', { name: 'remove', exact: true }).click();
    await expect.poll(line).toBe('Found 1 command in Roles with tags: remove');
    expect(await cards()).toEqual(['command-removeallowedrole']);

    await section.getByLabel('Search commands').fill('kick');
    await section.getByText('No commands found').waitFor();
    await section.getByRole('button', { name: 'Show All Commands' }).click();
    await expect.poll(cards).toHaveLength(COMMANDS.length);
  });

  test('a command card shows its catalogue entry, and a click toggles it', async () => {
    const page = await visit('/docs');
    const { description, category, permissions, tags, usage, parameters, examples } = COMMANDS.find(
      ({ name }) => name === 'addword',
    );
    const card = page.locator('#command-addword');
    await card.locator('summary').click();
    const text = await card.innerText();
    for (const part of [
      description,
      category,
      permissions,
      ...tags,
      usage,
      parameters[0].description,
      'Required',
      ...examples,
    ]) {
      expect(text).toContain(part);
    }
    await card.locator('summary').click();
    expect(await card.innerText()).not.toContain(usage);
  });
});
