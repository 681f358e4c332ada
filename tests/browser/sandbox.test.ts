import { fileURLToPath } from 'node:url';
import { COMMANDS } from '@bleep/core';
import { ADMIN } from '@bleep/core/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { axeFindings, describeInBrowser, launchBrowser, openPage, PHONE } from '../support/browser';
import { PUBLIC_URL, startStack } from '../support/stack';

const pageDirectory = fileURLToPath(new URL('../../packages/sandbox/dist', import.meta.url));

describeInBrowser("the sandbox's chat page", () => {
  let stack: Awaited<ReturnType<typeof startStack>>;
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  beforeAll(async () => {
    const sandbox = {
      pageDirectory,
      webUrl: PUBLIC_URL,
      interactionDeadlineMs: 30_000,
      privilegedIntents: ['MessageContent', 'GuildMembers'],
    };
    [stack, browser] = await Promise.all([
      startStack({ sandbox, bot: { membersIntent: true } }),
      launchBrowser(),
    ]);
  });
  afterAll(() => Promise.all([browser?.close(), stack?.close()]));

  async function openChat(options = {}) {
    const page = await openPage(browser, options);
    await page.goto(stack.sandbox.url);
    const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
    const say = async (text: string) => {
      await page.getByRole('textbox', { name: 'Message' }).fill(text);
      await page.keyboard.press('Enter');
    };
    return { page, log: page.getByRole('log'), button, say };
  }

  test('an owner sets the bot up, and a member is filtered, timed out and kicked', {
    timeout: 120_000,
  }, async () => {
    const { page, log, button, say } = await openChat();
    expect(await page.getByRole('link', { name: 'Open the dashboard' }).getAttribute('href')).toBe(
      `${PUBLIC_URL}/dashboard`,
    );
    await button(/^owner/).click();
    await page.getByPlaceholder('as owner').waitFor();
    await say('/autosetup');
    await button('Run').click();
    await log.getByText('Only you can see this').waitFor();
    await say('/addword zorblat');
    await button('Run').click();
    await log.getByText('zorblat').first().waitFor();
    const settings = { action_type: 'delete_timeout_kick', timeout_after_swears: 2, kick_after_swears: 3 };
    await stack.core.config.updateSettings(stack.sandbox.idOf(), settings, ADMIN);

    await button(/^member/).click();
    await page.getByPlaceholder('as member').waitFor();
    await say('a **classic** from <b>Scunthorpe</b>');
    await log.getByText('a classic from <b>Scunthorpe</b>').waitFor();
    await say('you f.u.c.k');
    await log.getByText('A message from member was deleted by Bleep').waitFor();
    expect(await log.innerText()).not.toMatch(/f\.u\.c\.k|Only you/);
    expect(await axeFindings(page)).toEqual([]);

    await button('Edit message').click();
    await page.getByRole('textbox', { name: 'New text' }).fill('a zorblat');
    await page.keyboard.press('Enter');
    await button('End timeout').click();
    await say('you f.u.c.k');
    await button('Rejoin').click();
    await page.getByRole('region', { name: 'What Bleep did' }).getByText('Kicked member').waitFor();

    await button(/bleep-log/).click();
    await button('Switch to owner').click();
    await button('Spoiler').first().click();
    await log.getByText('fuck').waitFor();
    await button('Pardon').first().click();
    await log
      .getByText(/pardoned/i)
      .first()
      .waitFor();
    expect(await axeFindings(page)).toEqual([]);
  });

  test('a command that is only begun is completed, and a mistyped one is refused', async () => {
    const { page, button, say } = await openChat();
    const [box, problem] = [page.getByRole('textbox', { name: 'Message' }), page.getByRole('alert')];
    await button(/^owner/).click();
    await page.getByPlaceholder('as owner').waitFor();
    const read = () => JSON.stringify(stack.sandbox.messages({ channel: 'general', viewer: 'owner' }));
    const before = read();
    await say('/clear');
    expect(await box.inputValue()).toMatch(/^\/clear\w+ $/);
    for (const [text, reason] of [
      ['/adword zorblat', 'There is no command /adword'],
      ['/addword wrods:zorblat', 'no option “wrods”'],
      ['/addword words:zorblat severty:mild', 'no option “severty”'],
      ['/clearladder now', 'takes no options'],
    ]) {
      await say(text);
      expect([await problem.innerText(), await box.inputValue()]).toEqual([
        expect.stringContaining(reason),
        text,
      ]);
    }
    expect(read()).toBe(before);
  });

  test('a keyboard starts in the message box, and tries a nickname and a thread’s title', async () => {
    const settings = { scan_nicknames: true, action_type: 'delete_only' };
    await stack.core.config.updateSettings(stack.sandbox.idOf(), settings, ADMIN);
    const { page, say } = await openChat();
    const hasBox = () => page.evaluate(() => document.activeElement.ariaLabel === 'Message');
    await expect.poll(hasBox).toBe(true);
    await page.getByRole('link', { name: 'Skip to the message box' }).press('Enter');
    expect(await hasBox()).toBe(true);

    const did = page.getByRole('region', { name: 'What Bleep did' });
    await page.getByLabel('Send as').selectOption('nickname');
    await say('shithead');
    await did.getByText(/nickname/i).waitFor();
    await page.getByLabel('Send as').selectOption('thread');
    await say('what the fuck');
    await expect
      .poll(() => page.getByRole('heading', { level: 1 }).innerText())
      .toMatch(/^what the (?!fuck)/);
  });

  test('every example of the docs runs as it is written', { timeout: 240_000 }, async () => {
    const { sandbox, core } = stack;
    const guildId = sandbox.idOf();
    const files = { 'words.txt': 'quaxle', 'bleep-config.json': (await core.transfer.export(guildId)).text };
    const { page, button, say } = await openChat();
    await button(/^owner/).click();
    await page.getByPlaceholder('as owner').waitFor();

    const examples = COMMANDS.flatMap(({ examples, parameters }) =>
      examples.map((text) => ({ text, parameters })),
    );
    expect(examples.length).toBeGreaterThan(40);
    for (const { text, parameters } of examples) {
      const ran = page.waitForResponse(
        (response) =>
          response.request().postData()?.includes(text.match(/\w+/)[0]) &&
          !response.url().includes('autocomplete'),
      );
      await say(text);
      const file = text.match(/file:(\S+)/)?.[1];
      if (file) {
        const buffer = Buffer.from(files[file]);
        await page.locator('input[type=file]').setInputFiles({ name: file, buffer, mimeType: 'text/plain' });
      }
      if (file || (parameters.length && !text.includes(':'))) await button('Run').click();
      const response = await ran;
      const answer = JSON.stringify(await response.json());
      expect([text, response.status(), answer]).toEqual([
        text,
        200,
        expect.not.stringMatching(/❌|Something went wrong/),
      ]);
      if (text === '/feedback') await page.getByRole('dialog').getByText('Cancel').click();
      if (text === '/addword words:zorblat') {
        const words = (await core.config.get(guildId)).custom_words;
        expect([words.includes('zorblat'), words.join().includes('words:')]).toEqual([true, false]);
      }
      await page.getByRole('textbox', { name: 'Message' }).waitFor();
    }
    expect((await core.config.get(guildId)).settings).toMatchObject({ timeout_minutes: 10, log_only: true });
    expect(stack.loggedErrors()).toEqual([]);
  });

  test('on a phone, the drawers pick a person and a command opens its modal', async () => {
    const { page, log, button, say } = await openChat({ viewport: PHONE });
    await button('People and activity').click();
    await button(/^trusted/).click();
    await page.getByPlaceholder('as trusted').waitFor();
    await say('/feedback');
    const dialog = page.getByRole('dialog');
    await dialog.waitFor();
    for (const menu of await dialog.getByRole('combobox').all()) await menu.selectOption({ index: 1 });
    for (const field of await dialog.getByRole('textbox').all()) await field.fill('It works on my phone.');
    await button('Submit').click();
    await log.getByText('Only you can see this').waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    expect(await axeFindings(page)).toEqual([]);
  });
});
