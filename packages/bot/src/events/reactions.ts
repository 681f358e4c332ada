import type {
  APIEmoji,
  GatewayMessageReactionAddDispatchData,
  GatewayMessageReactionRemoveDispatchData,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../context';
import { fetchChannel, type Person } from '../discord/members';
import { asNobodys, type Judged, judge } from '../enforcement/judge';
import { stretchAround } from '../support/stretch';
import type { Pipeline } from './pipeline';
import { NEXT_LETTER_MS } from './split-words';

type Place = Pick<GatewayMessageReactionRemoveDispatchData, 'guild_id' | 'channel_id' | 'message_id'>;

interface Reaction {
  /** As in a route: the character, or `name:id`. */
  key: string;
  /** What it adds to a word that is spelled in reactions. */
  letter: string | undefined;
  /** Who put it there. Those who join it change nothing that anyone reads. */
  placedBy: string;
  userIds: Set<string>;
  /**
   * Its neighbour may not be the one that its placer meant: that one has gone, was on the message already, or was
   * pushed aside by someone else's.
   */
  isAtGap?: true;
  /** It has been found to offend. */
  isTaken?: true;
}

const keyOf = ({ id, name }: APIEmoji) => (id ? `${name}:${id}` : (name ?? ''));
/** A deleted custom emoji has lost its name. */
const isSame = ({ key }: Reaction, { id, name }: APIEmoji) => (id ? key.endsWith(`:${id}`) : key === name);

/** The engine knows which standard emoji look like letters. A flag is made of two, but shows neither. */
function letterOf({ id, name }: APIEmoji): string | undefined {
  if (id) return /^_?(?:letter_?)?([a-z])_?$/i.exec(name ?? '')?.[1];
  return !name || /^\p{RI}{2}$/u.test(name) ? undefined : name;
}

/** Judges custom emoji by their names, and letter emoji by what they spell. No event lists a message's reactions. */
export function createReactions(bot: Bot, { intake, enforcer }: Pipeline) {
  const { core, client, tasks } = bot;
  /** By message: the reactions that were placed while the bot watched, in order, and who placed the last. */
  const rows = new LRUCache<string, { row: Reaction[]; last: Person }>({ max: 5_000 });

  async function judgeTexts(place: Place, person: Person, texts: string[], blameless: boolean) {
    const guild = client.guilds.cache.get(place.guild_id ?? '');
    const rules = guild && (await core.rules.get(guild.id));
    const channel = rules?.settings.enabled && guild && (await fetchChannel(guild, place.channel_id));
    if (!rules || !channel) return undefined;
    const parts = texts.map((text) => ({ context: 'reaction', text }) as const);
    const appIds = person.user.bot ? [person.user.id] : undefined;
    return (
      await judge(bot, { kind: 'reaction', guild, channel, ...person, appIds, rules, parts, blameless })
    ).offence;
  }

  function findOffence(place: Place, person: Person, texts: string[], blameless: boolean) {
    const source = { guildId: place.guild_id ?? '', channelId: place.channel_id, user: person.user };
    return intake.admit(source, () => judgeTexts(place, person, texts, blameless));
  }

  /** A member earns one strike for their reactions to one message, however often they put them back. */
  async function remove(offence: Judged, { message_id }: Place, reactions: Reaction[]) {
    // Each letter of a word may have started a check of its own.
    if (reactions.every(({ isTaken }) => isTaken)) return;
    for (const one of reactions) one.isTaken = true;
    const key = `reaction:${message_id}:${offence.ruling.blamed ? offence.user.id : 'shared'}`;
    const emoji = reactions.map((one) => one.key);
    await enforcer.enforce({
      ...offence,
      key,
      postedAt: new Date(),
      reactions: { messageId: message_id, emoji },
    });
  }

  async function checkName(place: Place, person: Person, reaction: Reaction, name: string) {
    const offence = await findOffence(place, person, [name], false);
    if (offence) await remove(offence, place, [reaction]);
  }

  async function checkSpelling(place: Place, person: Person, reaction: Reaction) {
    async function spell(letters: Reaction[], blameless = false) {
      const texts = letters.map(({ letter = '' }) => letter);
      const offence = texts.length ? await findOffence(place, person, texts, blameless) : undefined;
      const involved = letters.filter((_, index) => offence?.ruling.involved?.includes(index));
      return offence && involved.includes(reaction) ? { offence, involved } : undefined;
    }
    const standing = () =>
      stretchAround(rows.get(place.message_id)?.row ?? [], reaction, ({ letter }) => letter !== undefined);
    if (!(await spell(standing()))) return;
    await tasks.pause(NEXT_LETTER_MS);
    const found = await spell(standing());
    if (!found) return;
    const { offence, involved } = found;
    const isOneMembers = involved.every(({ placedBy, isAtGap }) => placedBy === person.user.id && !isAtGap);
    if (isOneMembers) return remove(offence, place, involved);
    const blameless = await spell(involved, true);
    if (blameless) await remove(asNobodys(blameless.offence), place, involved);
  }

  return {
    async added(event: GatewayMessageReactionAddDispatchData): Promise<void> {
      const { message_id, member, emoji, user_id } = event;
      if (!member || user_id === client.user.id) return;
      const row = rows.get(message_id)?.row ?? [];
      const previous = row.findLast(({ placedBy, letter }) => placedBy === user_id && letter);
      const joined = row.find((one) => isSame(one, emoji));
      if (joined) {
        if (previous && joined.letter && joined.placedBy !== user_id) previous.isAtGap = true;
        return void joined.userIds.add(user_id);
      }
      const person = { user: member.user, member };
      const reaction: Reaction = {
        key: keyOf(emoji),
        letter: letterOf(emoji),
        placedBy: user_id,
        userIds: new Set([user_id]),
      };
      if (previous && row.at(-1)?.placedBy !== user_id)
        for (const one of [previous, reaction]) one.isAtGap = true;
      rows.set(message_id, { row: [...row, reaction], last: person });
      if (reaction.letter) await checkSpelling(event, person, reaction);
      else if (emoji.id && emoji.name) await checkName(event, person, reaction, emoji.name);
    },

    /** One person's, or without `user_id` everyone's. The letters on either side then stand together. */
    async removed(event: Place & { emoji: APIEmoji; user_id?: string }): Promise<void> {
      const { row = [], last } = rows.get(event.message_id) ?? {};
      const at = row.findIndex((one) => isSame(one, event.emoji));
      const userIds = row[at]?.userIds;
      if (event.user_id) userIds?.delete(event.user_id);
      if (!userIds || !last || (event.user_id && userIds.size)) return;
      row.splice(at, 1);
      const [before, next] = [row[at - 1], row[at]];
      for (const neighbour of [before, next]) if (neighbour) neighbour.isAtGap = true;
      if (event.user_id && before && next) await checkSpelling(event, last, next);
    },

    cleared: ({ message_id }: Place) => void rows.delete(message_id),
  };
}
