import {
  type Case,
  type Core,
  type Settings,
  type Step,
  type Violation,
  type Work,
  within,
} from '@bleep/core';
import type { GuildBasedChannel } from 'discord.js';
import type { Remedies } from '../actions/registry';
import type { Bot } from '../context';
import { nameOf } from '../discord/hidden';
import type { DirectMessages } from './direct-message';
import { type Offence, returnedText } from './offence';
import { outcomeOf } from './run';
import type { Runner } from './runner';

/** A text that is removed before its row is stored would leave no trace after a crash. But it cannot wait long. */
const COMMIT_WAIT_MS = 150;

/** An offending title is a member's text, and is not stored. */
async function storedName(core: Core, channel: GuildBasedChannel, { rules, ruling }: Offence) {
  const offends =
    channel.isThread() &&
    (ruling.finding.context === 'thread_title' || (await core.rules.offends(rules, channel.name)));
  return offends ? `thread in ${channel.parent?.name ?? 'a channel'}` : nameOf(channel);
}

/** So is the name that a webhook posts under. */
async function storedAuthor(core: Core, { user, message, rules }: Offence) {
  const offends = user.id === message?.webhook_id && (await core.rules.nameOffends(rules, user.username));
  return { id: user.id, name: offends ? 'A webhook' : user.username, avatar: user.avatar };
}

const threadOf = (channel: GuildBasedChannel) =>
  channel.isThread() && channel.parentId ? { parent_id: channel.parentId, type: channel.type } : undefined;

/** `isTold` is false for all but the last of a member's backlog. */
function reportsFor(offence: Offence, isTold: boolean): Work['reports'] {
  const { settings } = offence.rules;
  const { blamed, strikes, remedy } = offence.ruling;
  const wanted = {
    dm: blamed && isTold && settings.notify_by_dm && (strikes > 0 || remedy !== 'keep'),
    text: returnedText(offence) !== undefined,
    // AutoMod tells the member itself.
    notice: blamed && settings.notify_in_channel && remedy !== 'block' && !offence.isBacklog,
    log: settings.log_channel_id !== null,
  };
  return (Object.keys(wanted) as Work['reports']).filter((name) => wanted[name]);
}

/** Stores an offence with its plan, and starts that, whatever kind of text it came from. */
export function createEnforcer(bot: Bot, runner: Runner, remedies: Remedies, directMessages: DirectMessages) {
  const { core, tasks } = bot;

  async function toViolation(offence: Offence, isTold = true): Promise<Violation> {
    const { guild, channel, message, partIds, ruling, key, postedAt, detectionMs, isBacklog } = offence;
    const { remedy, blamed } = ruling;
    const reports = reportsFor(offence, isTold);
    return {
      ...ruling.finding,
      ...{ key, postedAt, detectionMs, guildId: guild.id, strikesAdded: ruling.strikes },
      user: await storedAuthor(core, offence),
      channel: channel
        ? { id: channel.id, name: await storedName(core, channel, offence), thread: threadOf(channel) }
        : null,
      work: { runner: bot.runner, remedy, messageId: message?.id, partIds, blamed, reports, isBacklog },
    };
  }

  /** Does to the text what the ruling says, which in log-only mode is nothing. */
  async function remedy(offence: Offence, entryId?: () => string | undefined): Promise<Step[]> {
    const name = offence.ruling.remedy;
    return name ? remedies[name].apply(offence, () => runner.unlessPardoned(entryId?.())) : [];
  }

  async function follow(
    offence: Offence,
    opened: Case | undefined,
    remedying: Promise<Step[]>,
    recordedAt: Date,
  ) {
    const { guild, channel, member, ruling } = offence;
    if (!opened) {
      const isDeleted = outcomeOf({ steps: await remedying }, 'delete') === 'done';
      return isDeleted ? directMessages.returnText(offence) : undefined;
    }
    const { context, words } = ruling.finding;
    const run = {
      ...{ ...opened, guild, channel, member, context, words, recordedAt, steps: [], timeoutUntil: null },
      returnedText: returnedText(offence),
      excerpt: ruling.excerpt,
      unless: () => runner.unlessPardoned(opened.id),
    };
    await runner.carryOut(run, remedying);
  }

  return {
    remedy,

    /** Resolves when the offence is stored. `onRemedied` does not wait for that. */
    async enforce(offence: Offence, onRemedied?: (steps: Step[]) => void): Promise<void> {
      const recordedAt = new Date();
      let opened: Case | undefined;
      const storing = core.moderation.record(await toViolation(offence), offence.rules.settings);
      const ended = storing.then(
        (stored) => {
          opened = stored;
          return true;
        },
        () => true,
      );
      if (!(await within(core.status.areWritesFailing() ? 0 : COMMIT_WAIT_MS, ended, false))) {
        core.logger.debug({ key: offence.key }, 'Acting before the violation is stored');
        void ended.then(() => core.logger.debug({ key: offence.key }, 'The violation is stored now'));
      }
      const remedying = remedy(offence, () => opened?.id);
      tasks.run('remedy', offence.guild.id, remedying.then(onRemedied));
      tasks.run('runner', offence.guild.id, follow(offence, await storing, remedying, recordedAt));
    },

    /** One member's offences from the bot's downtime, oldest first. Gives how many were new, once they are stored. */
    async enforceBacklog(offences: Offence[], settings: Settings): Promise<number> {
      const last = offences.findLast(({ ruling }) => ruling.strikes) ?? offences.at(-1);
      const violations = await Promise.all(offences.map((one) => toViolation(one, one === last)));
      const cases = await core.moderation.recordAll(violations, settings);
      for (const [index, offence] of offences.entries()) {
        const opened = cases[index];
        // One that is stored already has its own plan. But a forum post's text shares the row of its title.
        if (!opened && offence.message?.id !== offence.channel?.id) continue;
        const remedying = remedy(offence, () => opened?.id);
        tasks.run('runner', offence.guild.id, follow(offence, opened, remedying, new Date()));
      }
      return cases.filter(Boolean).length;
    },
  };
}

export type Enforcer = ReturnType<typeof createEnforcer>;
