import { startSandbox } from '@bleep/sandbox';
import { expect, it, onTestFinished } from 'vitest';
import { createInstallation, discordEnv, startProduct } from '../support/product';

async function openDiscord() {
  const discord = await startSandbox();
  const installation = await createInstallation(discordEnv(discord));
  onTestFinished(async () => {
    await installation.close();
    await discord.close();
  });
  discord.configure({ webUrl: installation.webUrl });
  return { discord, installation };
}

/** Runs the command, and has `type` say the code word once it is asked for. */
async function tryChannel(installation, channelId, type) {
  const doctor = installation.launch(['doctor', '--channel', channelId]);
  await expect.poll(doctor.output, { timeout: 60_000 }).toMatch(/bleep-\d{6}\n/);
  await type(/bleep-\d{6}/.exec(doctor.output())[0]);
  const { code, stdout } = await doctor.exited;
  return { code, report: stdout.slice(stdout.indexOf('This report')) };
}

it("tries a running installation with its server's settings, harms nobody, and names nothing", async () => {
  const { discord, installation } = await openDiscord();
  await installation.start();
  await discord.runCommand({ author: 'owner', name: 'setlogchannel', options: { channel: 'off-topic' } });
  await discord.runCommand({
    author: 'owner',
    name: 'swearaction',
    options: { action: 'delete_timeout_kick' },
  });
  discord.editRole({ role: 'bot', revoke: ['KickMembers'] });
  discord.setOverwrite({ channel: 'voice', role: 'bot', deny: ['Connect'] });
  discord.setOverwrite({ channel: 'forum', role: 'bot', deny: ['ViewChannel'] });
  let typed: string;
  const { code, report } = await tryChannel(installation, discord.idOf({ channel: 'general' }), (word) => {
    discord.sendMessage({ author: 'member', content: `is it ${word}?` });
    discord.sendWebhookMessage({ content: word });
    typed = discord.sendMessage({ author: 'owner', content: word.toUpperCase() }).id;
  });

  expect(code).toBe(1);
  expect(report).toMatch(/ok +Message .*\nok +Deletion .*\nok +Log entry +It was posted in the log channel/);
  expect(report).toMatch(/lacks Kick Members[\s\S]*1 hidden channel[\s\S]*lacks Connect in #channel-\d/);
  expect(report).not.toMatch(/\d{15}|general|voice|Lounge|127\.0\.0\.1|\/tmp|owner/);
  expect(report).not.toContain(discord.botToken);
  expect(discord.actions()).toMatchObject([
    { type: 'delete', messageId: typed },
    { type: 'send', channelId: discord.idOf({ channel: 'off-topic' }) },
    { type: 'delete', own: true },
  ]);
});

it('passes before the first start, on the default settings', async () => {
  const { discord, installation } = await openDiscord();
  const { code, report } = await tryChannel(installation, discord.idOf({ channel: 'general' }), (content) =>
    discord.sendMessage({ author: 'owner', content }),
  );
  expect([code, report]).toEqual([0, expect.stringMatching(/defaults are checked[\s\S]*ok +Permissions/)]);
});

it('says what stops it, without waiting', async () => {
  const { discord, installation } = await openDiscord();
  const run = (id) => installation.run(['doctor', '--channel', id]);
  expect(await run('#general')).toMatchObject({
    code: 78,
    stderr: expect.stringContaining("takes a channel's id"),
  });
  expect(await run('1'.repeat(18))).toMatchObject({ code: 1, stdout: expect.stringContaining('sees no') });
  discord.configure({ privilegedIntents: [] });
  expect(await run(discord.idOf({ channel: 'general' }))).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Turn on the Message Content intent'),
  });
});

it('works against the sandbox of a running `bleep start`', async () => {
  const product = await startProduct();
  onTestFinished(product.close);
  const { guilds } = await (await fetch(`${product.sandboxUrl}/control/state`)).json();
  const { code } = await tryChannel(product, guilds[0].channels[0].id, (content) =>
    fetch(`${product.sandboxUrl}/control/messages`, {
      method: 'POST',
      body: JSON.stringify({ author: 'owner', content }),
    }),
  );
  expect(code).toBe(0);
});
