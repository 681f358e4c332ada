// What moderators read of Review.
import { z } from 'zod';
import type { Context } from '../context';
import { limitSchema, openLog } from '../reports/logs';
import { managesServer } from '../rights/actors';
import type { PermissionLayout } from '../rights/channel-views';
import type { Visibility } from '../rights/visibility';
import {
  type Actor,
  type OpenedMessage,
  REVIEW_KINDS,
  Refusal,
  type ReviewItem,
  type ReviewKind,
  type ReviewQueue,
  reviewId,
  type StoredItem,
} from '../shared';
import { validate } from '../support/validate';
import {
  isEdited,
  itemAbout,
  notOpen,
  parseReviewId,
  readItems,
  redactItem,
  requireItem,
  toItem,
  toStoredItem,
} from './items';

const querySchema = z.object({
  kind: z.enum(REVIEW_KINDS).optional(),
  limit: limitSchema.default(100),
});

interface OpenItem {
  kind: ReviewKind;
  id: string;
}

const isOfViolation = (kind: ReviewKind) => kind === 'appeal' || kind === 'doubtful';

export function createQueue(context: Context, visibility: Visibility) {
  const { sql, discord, now } = context;

  const openItems = (guildId: string, viewer: Actor) => sql`(
    select 'appeal' as kind, id, appealed_at as opened_at from violations
    where guild_id = ${guildId} and appealed_at is not null and pardoned_at is null and declined_at is null
    union all select 'doubtful', id, created_at from violations
    where guild_id = ${guildId} and review_until > ${now()} and confirmed_at is null and pardoned_at is null
    union all select kind, id, created_at from review_items
    where guild_id = ${guildId} and verdict is null and lapses_at > ${now()}
      ${managesServer(viewer) ? sql`` : sql`and kind <> 'erasure'`}) open_items`;

  const readOpen = (guildId: string, viewer: Actor) => sql<OpenItem[]>`
    select kind, id from ${openItems(guildId, viewer)}
    order by array_position(${REVIEW_KINDS}::text[], kind), opened_at, id`;

  async function describe(guildId: string, viewer: Actor, wanted: OpenItem[]): Promise<ReviewItem[]> {
    if (!wanted.length) return [];
    const visible = await visibility.toActor(guildId, viewer);
    const idsOf = (items: OpenItem[]) => items.map(({ id }) => id);
    const [entries, rows] = await Promise.all([
      openLog(context, guildId, visible).among(idsOf(wanted.filter(({ kind }) => isOfViolation(kind)))),
      readItems(sql, guildId, idsOf(wanted.filter(({ kind }) => !isOfViolation(kind)))),
    ]);
    return wanted.flatMap(({ kind, id }) =>
      isOfViolation(kind)
        ? entries.filter((entry) => entry.id === id).map((entry) => itemAbout(kind, entry))
        : rows.filter((row) => row.id === id).map((row) => redactItem(toItem(row), visible)),
    );
  }

  return {
    async count(guildId: string, viewer: Actor): Promise<number> {
      const [row] = await sql<
        { total: number }[]
      >`select count(*)::int as total from ${openItems(guildId, viewer)}`;
      return row?.total ?? 0;
    },

    /**
     * The first of the open items, by kind and then oldest first. It has no pages, which would shift as items are
     * decided. `open` has the ids of all, of every kind.
     */
    async list(
      guildId: string,
      viewer: Actor,
      query: z.input<typeof querySchema> = {},
    ): Promise<ReviewQueue & { open: OpenItem[] }> {
      const { kind, limit } = validate(querySchema, query);
      const open = await readOpen(guildId, viewer);
      const passing = open.filter((one) => !kind || one.kind === kind);
      return {
        items: await describe(guildId, viewer, passing.slice(0, limit)),
        total: passing.length,
        open: open.map((one) => ({ kind: one.kind, id: reviewId(one.kind, one.id) })),
      };
    },

    /** Reads the message of an open report or retry from Discord. */
    async openMessage(guildId: string, id: string, viewer: Actor): Promise<OpenedMessage> {
      const { kind } = parseReviewId(id);
      if (kind !== 'report' && kind !== 'retry')
        throw new Refusal('invalid', 'Only a report or a retry has a message to read.');
      const row = await requireItem(sql, guildId, id);
      const { channel_id, message_id, verdict, lapses_at } = row;
      if (!channel_id || !message_id || verdict || lapses_at <= now()) throw notOpen();
      if (!(await visibility.canView(guildId, viewer, channel_id))) return { state: 'hidden' };
      const message = await discord.fetchMessage(channel_id, message_id);
      if (!message) return { state: 'gone' };
      const { content, extras, edited_at } = message;
      return { state: 'present', content, extras, is_edited: isEdited(row, edited_at) };
    },

    /** Whole, for the bot's own use. Undefined once it is erased. */
    async find(guildId: string, id: string): Promise<StoredItem | undefined> {
      const [row] = await readItems(sql, guildId, [parseReviewId(id).rowId]);
      return row && toStoredItem(row);
    },

    /** The item as it may be posted in a channel. */
    async forChannel(guildId: string, layout: PermissionLayout, channelId: string, item: StoredItem) {
      if (!item.channel_id) return item;
      return redactItem(item, await visibility.toReaders(guildId, layout, channelId, [item.channel_id]));
    },

    async saveLogMessage(id: string, message: StoredItem['log_message']): Promise<void> {
      await sql`
        update review_items set log_message = ${JSON.stringify(message)}::text::jsonb
        where id = ${parseReviewId(id).rowId}`;
    },
  };
}
