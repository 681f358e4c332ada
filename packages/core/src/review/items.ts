// The rows of `review_items`, and the items that a violation's own state makes.
import { addHours } from 'date-fns';
import type { Context, Queryable } from '../context';
import { isVisible, type Visible } from '../rights/visibility';
import {
  RETENTION,
  REVIEW_KINDS,
  Refusal,
  type ReviewItem,
  type ReviewKind,
  reviewId,
  type StoredItem,
  type Violation,
} from '../shared';
import { isRowId } from '../support/validate';

export interface ItemRow extends Omit<StoredItem, 'timestamp' | 'lapses_at' | 'entry'> {
  created_at: Date;
  lapses_at: Date;
  edited_at: Date | null;
  decided_at: Date | null;
  span: [start: number, end: number] | null;
}

export const notOpen = () => new Refusal('not_found', 'That item is no longer in Review.');

/** It names nobody to one who lacks the secret key. */
export const reporterDigest = ({ cipher }: Context, guildId: string, userId: string) =>
  cipher.digest(`reporter/${guildId}/${userId}`);

export function parseReviewId(id: string): { kind: ReviewKind; rowId: string } {
  const [name, rowId = '', more] = id.split('-');
  const kind = REVIEW_KINDS.find((one) => one === name);
  if (!kind || !isRowId(rowId) || more !== undefined) throw notOpen();
  return { kind, rowId };
}

export const readItems = (sql: Queryable, guildId: string, rowIds: string[]) => sql<ItemRow[]>`
  select *, (select count(*)::int from review_reporters where item_id = id) as reports
  from review_items where guild_id = ${guildId} and id = any(${rowIds}::bigint[])`;

export async function requireItem(sql: Queryable, guildId: string, id: string): Promise<ItemRow> {
  const { kind, rowId } = parseReviewId(id);
  const [row] = await readItems(sql, guildId, [rowId]);
  if (row?.kind !== kind) throw notOpen();
  return row;
}

export function toItem(row: ItemRow): ReviewItem {
  return {
    id: reviewId(row.kind, row.id),
    kind: row.kind,
    user_id: row.user_id,
    username: row.username,
    user_avatar: row.user_avatar,
    channel_id: row.channel_id,
    channel_name: row.channel_name,
    timestamp: row.created_at.toISOString(),
    lapses_at: row.lapses_at.toISOString(),
    entry: null,
    message_id: row.message_id,
    word: row.word,
    severity: row.severity,
    reports: row.reports,
  };
}

export function toStoredItem(row: ItemRow): StoredItem {
  const { verdict, decided_by, log_message } = row;
  return { ...toItem(row), verdict, decided_by, log_message };
}

/** `entry` is as the viewer may see it. */
export function itemAbout(kind: 'appeal' | 'doubtful', entry: Violation): ReviewItem {
  const { id, user_id, username, user_avatar, channel_id, channel_name, hidden, timestamp } = entry;
  const endOfLog = addHours(timestamp, 24 * RETENTION.violationDays).toISOString();
  return {
    id: reviewId(kind, id),
    kind,
    user_id,
    username,
    user_avatar,
    channel_id,
    channel_name,
    hidden,
    timestamp: (kind === 'appeal' && entry.appealed_at) || timestamp,
    lapses_at: (kind === 'doubtful' && entry.review_until) || endOfLog,
    entry,
    message_id: null,
    word: null,
    severity: entry.severity,
    reports: 0,
  };
}

export function redactItem<Item extends ReviewItem>(item: Item, visible: Visible): Item {
  if (isVisible(visible, item.channel_id)) return item;
  return { ...item, hidden: true, channel_name: 'hidden channel', message_id: null, word: null };
}

export async function announceItem({ sql, bus }: Context, guildId: string, rowId: string, isNew?: true) {
  const [row] = await readItems(sql, guildId, [rowId]);
  if (row) await bus.publish({ type: 'review_changed', guildId, item: toStoredItem(row), isNew });
}

/** Whether its message has changed since it was opened. */
export const isEdited = (row: ItemRow, editedAt: string | null) =>
  (row.edited_at?.getTime() ?? null) !== (editedAt === null ? null : Date.parse(editedAt));
