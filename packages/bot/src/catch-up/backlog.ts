import { isAbove, type RoleLevel, type Rules, WAITING } from '@bleep/core';
import {
  type APIGuildMember,
  type APIMessage,
  type Guild,
  type GuildBasedChannel,
  MessageType,
} from 'discord.js';
import type { Bot } from '../context';
import { fetchMember, type Person, unknownUser } from '../discord/members';
import { withRetries } from '../discord/retries';
import { type Collected, judge } from '../enforcement/judge';
import { isNotice, removeNotice } from '../enforcement/notice';
import type { Offence } from '../enforcement/offence';
import { appIdsOf, installerOf, postedAt, senderOf } from '../events/authors';
import { collectText, isJudged } from '../events/collect-text';
import type { Pipeline } from '../events/pipeline';
import { textFilesOf } from '../events/text-files';
import { titleKey } from '../events/threads';
import { createGate } from '../support/gate';
import { timeOf } from './history';

const NOT_REPOSTED = 'It was found after downtime, when the conversation had moved on.';

interface Suspect
  extends Pick<Collected, 'kind' | 'parts' | 'appIds' | 'blameless'>,
    Pick<Offence, 'key' | 'postedAt' | 'message'> {
  channel: GuildBasedChannel;
  user: Person['user'];
}

/** Whether the roles that its author was last seen with would have let it pass. */
function wasSpared({ level, ruling }: Offence, earlier: RoleLevel | undefined): boolean {
  if (earlier === 'off') return true;
  return earlier !== undefined && isAbove(earlier, level.severity) && isAbove(earlier, ruling.severity);
}

/** Gathers the texts of a guild's downtime that may offend, and then judges them together. */
export function createBacklog(bot: Bot, pipeline: Pipeline, guild: Guild, rules: Rules) {
  const { core, client, tasks } = bot;
  const { intake, readFiles, sightings, enforcer } = pipeline;
  const suspects: Suspect[] = [];
  const enter = createGate(WAITING.backlog);
  const members = new Map<string, APIGuildMember | undefined>();

  /** History does not say who its authors are now, and asking costs a request that a clean text is spared. */
  async function consider(suspect: Suspect): Promise<void> {
    const { parts, channel, user } = suspect;
    if (!(await core.rules.mayOffend(rules, parts))) return;
    if (enter(guild.id, user.id)) suspects.push(suspect);
    else intake.noteUnread({ guildId: guild.id, channelId: channel.id, user }, 'too_many_texts');
  }

  async function personOf({ kind, user, message }: Suspect): Promise<Person> {
    if (message?.webhook_id && kind !== 'app_reply') return { user };
    const rest = bot.rest({ priority: 'backlog', guildId: guild.id, retries: 0 });
    if (!members.has(user.id))
      members.set(user.id, await withRetries(tasks, () => fetchMember(rest, guild.id, user.id)));
    const member = members.get(user.id);
    sightings.note(guild, rules, { user, member });
    // Leaving does not clear a record.
    return { user: member?.user ?? user, member: member ?? { roles: [] } };
  }

  /** Nobody answers for breaking a rule that did not hold when they wrote, or that holds no longer. */
  async function offenceOf(suspect: Suspect, earlier: Rules | undefined): Promise<Offence | undefined> {
    if (earlier?.settings.enabled === false) return undefined;
    const { key, postedAt, message, ...text } = suspect;
    const collected = { ...text, ...(await personOf(suspect)), guild };
    const now = (await judge(bot, { ...collected, rules })).offence;
    const then = now && earlier ? (await judge(bot, { ...collected, rules: earlier })).offence : now;
    if (!now || !then) return undefined;
    const wasMilder = then.ruling.strikes < now.ruling.strikes || (then.ruling.remedy ?? 'keep') === 'keep';
    const { ruling, ...offence } = wasMilder && now.ruling.remedy ? then : now;
    const unposted = ruling.remedy === 'repost' && { masked: undefined, not_reposted: NOT_REPOSTED };
    return { ...offence, key, postedAt, message, ruling: { ...ruling, ...unposted }, isBacklog: true };
  }

  return {
    /** Tells whether it was someone's to check. */
    async addMessage(channel: GuildBasedChannel, message: APIMessage): Promise<boolean> {
      const { id: key, type, author: user, content, edited_timestamp } = message;
      const found = { key, channel, user, postedAt: postedAt(message) };
      if (user.id === client.user.id) {
        if (isNotice(message)) tasks.run('notice', guild.id, removeNotice(bot, channel, key));
        return false;
      }
      if (type === MessageType.ChannelNameChange && content === channel.name)
        await consider({ ...found, kind: 'title', parts: [{ context: 'thread_title', text: content }] });
      if (!isJudged(client, message, rules.settings)) return false;
      const source = { guildId: guild.id, channelId: channel.id, user: senderOf(message) };
      await consider({
        ...found,
        kind: installerOf(message) ? 'app_reply' : 'message',
        user: source.user,
        appIds: appIdsOf(message),
        parts: [
          ...collectText(message, Boolean(edited_timestamp)),
          ...(await readFiles({ source, files: textFilesOf(message), rules }, found.postedAt)),
        ],
        message,
        blameless: type === MessageType.ThreadCreated,
      });
      return true;
    },

    /** For a thread that was started meanwhile. Its messages tell who changed the title, if all of them were read. */
    async addTitle(thread: GuildBasedChannel, isReadWhole: boolean): Promise<void> {
      const isRenamed = suspects.some(({ kind, channel }) => kind === 'title' && channel.id === thread.id);
      if (!thread.isThread() || isRenamed || thread.ownerId === client.user.id) return;
      await consider({
        ...{
          key: titleKey(thread),
          channel: thread,
          user: unknownUser(thread.ownerId),
          postedAt: timeOf(thread.id),
        },
        kind: 'title',
        parts: [{ context: 'thread_title', text: thread.name }],
        blameless: !isReadWhole,
      });
    },

    /** Gives how many new violations there were, once all are stored. */
    async enforce(): Promise<number> {
      // Ids order the messages of one millisecond. A forum post's title comes before its text, as in live chat.
      const idOf = ({ message }: Suspect) => BigInt(message?.id ?? 0);
      suspects.sort((a, b) => +a.postedAt - +b.postedAt || Number(idOf(a) - idOf(b)));
      if (!suspects[0]) return 0;
      const rulesAt = await core.catchUp.earlierRules(guild.id, suspects[0].postedAt);
      const levelAt = await core.catchUp.earlierLevels(guild.id, [
        ...new Set(suspects.map(({ user }) => user.id)),
      ]);
      const byMember = new Map<string, Offence[]>();
      for (const suspect of suspects) {
        const offence = await offenceOf(suspect, await rulesAt(suspect.postedAt));
        if (!offence || wasSpared(offence, levelAt(suspect.user.id, suspect.postedAt))) continue;
        if (suspect.blameless) tasks.run('remedy', guild.id, enforcer.remedy(offence));
        else if (!byMember.get(offence.user.id)?.push(offence)) byMember.set(offence.user.id, [offence]);
      }
      const stored = [...byMember.values()].map((offences) =>
        enforcer.enforceBacklog(offences, rules.settings),
      );
      return (await Promise.all(stored)).reduce((sum, count) => sum + count, 0);
    },
  };
}
