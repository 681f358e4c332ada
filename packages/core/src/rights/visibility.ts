import { LRUCache } from 'lru-cache';
import type { Context } from '../context';
import type { Directory } from '../guilds/directory';
import { type Actor, isPunishment, isRefusal, isThread, type StepKind, type Violation } from '../shared';
import { isAdministrator } from './actors';
import {
  deniedByName,
  type PermissionLayout,
  type Place,
  type ViewTest,
  viewOf,
  viewOfReaders,
} from './channel-views';

const ROLES_KEPT_MS = 60_000;
/** Of the members whom a channel shuts out by name. The rest count as having any role. */
const MAX_LOOKUPS = 50;

/** The ids of the channels and threads whose entries may be shown whole. One that has been deleted is never among them. */
export type Visible = ReadonlySet<string> | 'all';

/** A nickname is in no channel, and everyone can see it. */
export const isVisible = (visible: Visible, channelId: string | null) =>
  visible === 'all' || !channelId || visible.has(channelId);

const ABOUT_THE_MEMBER: StepKind[] = ['untimeout', 'unban', 'answer'];

/** The entry as it may be shown. */
export function redact(entry: Violation, visible: Visible): Violation {
  if (isVisible(visible, entry.channel_id)) return entry;
  // Why a deletion or a notice failed names the channel.
  const steps = entry.steps.map((step) =>
    isPunishment(step.action) || ABOUT_THE_MEMBER.includes(step.action)
      ? step
      : { action: step.action, outcome: step.outcome, until: step.until },
  );
  const words = { blocked_words: [], lists: [], typed: [], spellings: [], exact: false };
  return { ...entry, ...words, hidden: true, channel_name: 'hidden channel', steps };
}

const passing = (places: Place[], canView: ViewTest) => new Set(places.filter(canView).map(({ id }) => id));

/** Which of the log's channels someone may see into. Given `among`, it answers for those ids alone. */
export function createVisibility({ sql, discord }: Context, directory: Directory) {
  const memberRoles = new LRUCache<string, Promise<string[] | undefined>>({ max: 5_000, ttl: ROLES_KEPT_MS });

  /** Undefined when Discord cannot say. */
  function rolesOf(guildId: string, userId: string) {
    const key = `${guildId}/${userId}`;
    const roles =
      memberRoles.get(key) ??
      discord.fetchMember(guildId, userId).then(
        (member) => member?.roleIds ?? [],
        () => undefined,
      );
    memberRoles.set(key, roles, { noUpdateTTL: true });
    return roles;
  }

  async function placesOf(
    guildId: string,
    { channels }: PermissionLayout,
    among?: string[],
  ): Promise<Place[]> {
    const listed = among ? channels.filter(({ id }) => among.includes(id)) : channels;
    const areAllListed = among?.every((wanted) => listed.some(({ id }) => id === wanted));
    const threads = areAllListed
      ? []
      : await sql<Place[]>`
          select id, type, parent_id from log_threads
          where guild_id = ${guildId} ${among ? sql`and id = any(${among}::text[])` : sql``}`;
    return [...listed, ...threads];
  }

  /** Rejects when Discord cannot say. */
  async function toActor(guildId: string, actor: Actor, among?: string[]): Promise<Visible> {
    if (isAdministrator(actor)) return 'all';
    const layout = await directory.layout(guildId);
    return passing(await placesOf(guildId, layout, among), viewOf(guildId, layout, actor));
  }

  return {
    toActor,

    canView: async (guildId: string, actor: Actor, channelId: string) =>
      isVisible(await toActor(guildId, actor, [channelId]), channelId),

    /** To all who can read what is posted in a channel. */
    async toReaders(
      guildId: string,
      layout: PermissionLayout,
      channelId: string,
      among?: string[],
    ): Promise<Visible> {
      const places = await placesOf(guildId, layout, among);
      const ids = new Set(places.flatMap((place) => (isThread(place) ? [place.parent_id] : [place.id])));
      const denied = deniedByName(
        layout,
        layout.channels.filter(({ id }) => ids.has(id)),
      );
      const roleIds = await Promise.all(denied.slice(0, MAX_LOOKUPS).map((id) => rolesOf(guildId, id)));
      return passing(
        places,
        viewOfReaders(guildId, layout, channelId, new Map(denied.map((id, index) => [id, roleIds[index]]))),
      );
    },

    /** For news of what has happened already. When Discord cannot say, the entry counts as hidden. */
    async entryFor(guildId: string, actor: Actor, entry: Violation): Promise<Violation> {
      if (!entry.channel_id) return entry;
      const visible = await toActor(guildId, actor, [entry.channel_id]).catch((error) => {
        if (!isRefusal(error)) throw error;
        return new Set<string>();
      });
      return redact(entry, visible);
    },
  };
}

export type Visibility = ReturnType<typeof createVisibility>;
