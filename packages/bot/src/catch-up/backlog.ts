import { type Rules, WAITING } from '@bleep/core';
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
import { appIdsOf, installerOf, isBlameless, isTitleCopy, postedAt, senderOf } from '../events/authors';
import { collectText, isJudged } from '../events/collect-text';
import type { Pipeline } from '../events/pipeline';
import { textFilesOf } from '../events/text-files';
import { titleKey } from '../events/threads';
import { createGate } from '../support/gate';
import { asNobodys, type PostedDiscordText, toText } from '../text';
import { backlogCall, timeOf } from './history';

/** Gathers the texts of a guild's downtime that may offend, and then has core judge them together. */
export function createBacklog(bot: Bot, pipeline: Pipeline, guild: Guild, rules: Rules) {
  const { core, client, tasks } = bot;
  const { intake, readFiles, sightings, enforcer } = pipeline;
  const texts: PostedDiscordText[] = [];
  const enter = createGate(WAITING.backlog);
  const members = new Map<string, APIGuildMember | undefined>();

  /** History does not say who its authors are now, and asking costs a request that a clean text is spared. */
  async function consider(text: PostedDiscordText): Promise<void> {
    const { parts, channel, user } = text;
    if (!(await core.rules.mayOffend(rules, parts))) return;
    if (enter(guild.id, user.id)) texts.push(text);
    else intake.noteUnread({ guildId: guild.id, channelId: channel?.id, user }, 'too_many_texts');
  }

  async function personOf({ kind, user, message }: PostedDiscordText): Promise<Person> {
    if (message?.webhook_id && kind !== 'app_reply') return { user };
    const rest = bot.rest(backlogCall(guild.id));
    if (!members.has(user.id))
      members.set(user.id, await withRetries(tasks, () => fetchMember(rest, guild.id, user.id)));
    const member = members.get(user.id);
    sightings.note(guild, rules, { user, member });
    // Leaving does not clear a record.
    return { user: member?.user ?? user, member: member ?? { roles: [] } };
  }

  return {
    /** Tells whether it was someone's to check. */
    async addMessage(channel: GuildBasedChannel, message: APIMessage): Promise<boolean> {
      const { id: key, type, author: user, content, edited_timestamp } = message;
      const found = { guild, key, channel, user, postedAt: postedAt(message) };
      if (user.id === client.user.id) return false;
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
        blameless: isBlameless(message),
      });
      return true;
    },

    /** For a thread that was started meanwhile. Its messages tell who changed the title, if all of them were read. */
    async addTitle(thread: GuildBasedChannel, isReadWhole: boolean): Promise<void> {
      const isRenamed = texts.some(({ kind, channel }) => kind === 'title' && channel?.id === thread.id);
      if (!thread.isThread() || isRenamed || thread.ownerId === client.user.id) return;
      await consider({
        guild,
        key: titleKey(thread),
        channel: thread,
        user: unknownUser(thread.ownerId),
        postedAt: timeOf(thread.id),
        kind: 'title',
        parts: [{ context: 'thread_title', text: thread.name }],
        blameless: !isReadWhole,
      });
    },

    /** Gives how many new violations there were, once all are stored. */
    async enforce(): Promise<number> {
      // Ids order the messages of one millisecond. A forum post's title comes before its text, as in live chat.
      const idOf = ({ message }: PostedDiscordText) => BigInt(message?.id ?? 0);
      texts.sort((a, b) => +a.postedAt - +b.postedAt || Number(idOf(a) - idOf(b)));
      for (const text of texts) Object.assign(text, await personOf(text));
      const asked = texts.map((text) => ({ ...toText(text), userId: text.user.id, postedAt: text.postedAt }));
      const decisions = await core.catchUp.decide(guild.id, rules, asked);
      const offending = [];
      for (const [index, text] of texts.entries()) {
        const decision = decisions[index];
        if (!decision) continue;
        if (text.message && isTitleCopy(text.message))
          await enforcer.removeCopy(text, decision, { isLast: false });
        else
          offending.push({
            text: text.kind === 'title' && text.blameless ? asNobodys(text) : text,
            decision,
          });
      }
      return enforcer.enforceBacklog(offending);
    },
  };
}
