import { setTimeout as sleep } from 'node:timers/promises';
import { NEXT_LETTER_MS } from '@bleep/core';
import { ADMIN } from '@bleep/core/testing';
import { textOf } from '@bleep/sandbox';
import { afterAll, beforeAll, expect } from 'vitest';
import { startStack } from '../support/stack';

/** Rides along in what members type. It must turn up in no table and no log line. */
export const SECRET = 'marmalade';
export const SWEAR = `${SECRET} you f.u.c.k`;
export const KICK_MODE = { action_type: 'delete_timeout_kick' };

/** One stack for the file. Afterwards it checks the promises that hold for every test. */
export function shareStack(options = {}) {
  const current = {};
  beforeAll(async () => {
    current.stack = await startStack(options);
  });
  afterAll(async () => {
    const { stack } = current;
    try {
      await stack.bot.stop();
      const kept = await stack.everythingKept();
      expect(kept).toContain('Sandbox Lounge');
      expect(kept.split('\n').filter((line) => line.toLowerCase().includes(SECRET))).toEqual([]);
      // A blocked word's spelling is in the log of violations, and in no log line.
      expect(stack.logLines.filter((line) => /f\.u\.c\.k|sh1t/i.test(line))).toEqual([]);
      expect(kept).not.toContain(stack.sandbox.botToken);
      expect(stack.loggedErrors()).toEqual([]);
      expect(stack.contractViolations()).toEqual([]);
      const sent = stack.sandbox.actions().filter(({ type, messageId }) => type === 'send' && messageId);
      expect(sent.flatMap(({ messageId }) => stack.sandbox.message({ messageId }).pings)).toEqual([]);
    } finally {
      await stack.close();
    }
  });
  return {
    stack: () => current.stack,
    newServer: (settings) => newServer(current.stack, settings),
  };
}

/**
 * A guild for one test. `outsider` owns it, `moderator` has Manage Server, `helper` only Manage Messages,
 * and `member` and `trusted` nothing. Each sandbox control is here too, aimed at this guild.
 */
async function newServer(stack, settings = {}) {
  const { sandbox, core } = stack;
  const [{ id }] = sandbox.generateGuilds({ count: 1 });
  const aimed = Object.fromEntries(
    Object.entries(sandbox)
      .filter(([, control]) => typeof control === 'function')
      .map(([name, control]) => [name, (input) => control({ guild: id, ...input })]),
  );
  const roles = [
    ['moderator', 'Moderator', ['ManageGuild', 'ManageMessages'], 3],
    ['helper', 'Helper', ['ManageMessages'], 1],
    ['trusted', 'Trusted', [], 1],
  ];
  for (const [person, name, permissions, position] of roles) {
    aimed.createRole({ name, permissions, position });
    aimed.join({ person, roles: [name] });
  }
  const logId = aimed.createChannel({ name: 'log' }).id;
  await expect.poll(async () => (await core.guilds.withBot([id])).size).toBe(1);
  await core.config.updateSettings(id, { log_channel_id: logId, ...settings }, ADMIN);

  const server = {
    ...aimed,
    id,
    say: (content, rest) => aimed.sendMessage({ author: 'member', content, ...rest }).id,
    run: (name, options, author = 'moderator') => aimed.runCommand({ author, name, options }),
    ask: async (name, options, author) => textOf(await server.run(name, options, author)),
    click: (message, button, author = 'moderator', force = false) =>
      sandbox.clickButton({ author, messageId: message.id, button, force }),
    set: (patch) => core.config.updateSettings(id, patch, ADMIN),
    config: () => core.config.get(id),
    strikes: (person = 'member') => core.moderation.strikes(id, aimed.idOf({ person })),
    isDeleted: (messageId) => sandbox.message({ messageId }).deleted,
    member: (name = 'member') => aimed.guild().members.find((member) => member.name === name),
    /** The bot's messages, other than private answers, in a channel, or with `dm` in the viewer's direct messages. */
    posts: (channel, viewer = 'outsider') =>
      aimed
        .messages({ channel, viewer, withDeleted: true })
        .filter(({ author, flags }) => author.name === 'bleep' && !flags),
    /** The bot's requests whose path holds `part`. */
    calls: (method, part) =>
      sandbox.requests().filter((request) => request.method === method && request.path.includes(part)),

    /** Waits until the log holds exactly `count` entries with every step taken. Oldest first. */
    async entries(count) {
      const read = async () =>
        (await core.logs.seenBy(ADMIN).list(id, { limit: 1000 })).logs.sort((a, b) => a.id - b.id);
      const finished = ({ steps }) => steps.some(({ action }) => action === 'log');
      await expect
        .poll(async () => (await read()).map(finished), { timeout: 30_000 })
        .toEqual(Array(count).fill(true));
      return read();
    },

    /** A round trip through gateway, database and REST: the bot has judged all that was said before it. */
    settle: () => aimed.runCommand({ author: 'outsider', name: 'warnings' }),
  };
  return server;
}

export const stepsOf = (entry) =>
  Object.fromEntries(entry.steps.map(({ action, outcome }) => [action, outcome]));

/** Once a word that was being spelled would have been dealt with. */
export async function afterSpelling(server) {
  await server.settle();
  await sleep(NEXT_LETTER_MS + 300);
  await server.settle();
}
