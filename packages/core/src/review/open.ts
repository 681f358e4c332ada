// How a report, a retry or an erasure request gets into Review. None of them does anything to anyone.
import { addHours, subHours } from 'date-fns';
import type { Context, Queryable } from '../context';
import { whoAndWhere } from '../enforcement/names';
import type { PostedText } from '../enforcement/violation';
import type { RulesService } from '../rules/service';
import { RETENTION, REVIEW } from '../shared';
import { storable } from '../support/validate';
import type { Retry } from '../texts/retries';
import { announceItem, type ItemRow, isEdited, reporterDigest } from './items';

/** Between a request that was turned down and the next. */
const ERASURE_PAUSE_HOURS = 24;

/** A message that stands in Discord. */
export interface StandingMessage extends Pick<PostedText, 'guildId' | 'author'> {
  id: string;
  channel: NonNullable<PostedText['channel']>;
  editedAt: string | null;
  /** False when no member can fairly be blamed, as for an app's message or a forward. */
  blamed: boolean;
}

type Details = Pick<ItemRow, 'kind' | 'severity'> & Partial<Pick<ItemRow, 'word' | 'span'>>;

export function createOpening(context: Context, rules: RulesService) {
  const { sql, now } = context;
  const inDays = (days: number) => addHours(now(), 24 * days);

  /** One at a time in a guild, so that the limits hold across processes. */
  const inTurn = <Result>(guildId: string, work: (tx: Queryable) => Promise<Result>) =>
    sql.begin(async (tx) => {
      await tx`select pg_advisory_xact_lock(hashtext(${`review/${guildId}`}))`;
      await tx`insert into guilds (id) values (${guildId}) on conflict do nothing`;
      return work(tx);
    }) as Promise<Result>;

  async function insert(tx: Queryable, item: object): Promise<string> {
    const columns = tx`guild_id, kind, user_id, username, user_avatar, channel_id, channel_name, message_id,
      edited_at, severity, word, span, created_at, lapses_at`;
    const [row] = await tx<[{ id: string }]>`
      insert into review_items (${columns}) select ${columns}
      from json_populate_record(null::review_items, ${JSON.stringify({ ...item, created_at: now() })}::text::json)
      returning id`;
    return row.id;
  }

  /** Gives the function that stores it. Its names are checked first, outside any transaction. */
  async function prepare(message: StandingMessage, details: Details) {
    const { guildId: guild_id, id: message_id, editedAt: edited_at } = message;
    const { thread, ...names } = await whoAndWhere(rules, await rules.require(guild_id), message);
    return async (tx: Queryable) => {
      if (thread)
        await tx`
          insert into log_threads values (${guild_id}, ${names.channel_id}, ${thread.parent_id}, ${thread.type})
          on conflict do nothing`;
      const lapses_at = inDays(REVIEW.lapseDays);
      return insert(tx, { ...names, ...details, guild_id, message_id, edited_at, lapses_at });
    };
  }

  /** The message's item, unless that has lapsed, or was dismissed and no longer answers what is asked. */
  async function findCurrent(
    tx: Queryable,
    { guildId, id, editedAt }: StandingMessage,
    kind: Details['kind'],
  ) {
    const [row] = await tx<ItemRow[]>`
      select * from review_items where guild_id = ${guildId} and message_id = ${id} for update`;
    if (!row) return undefined;
    const isAnotherQuestion = isEdited(row, editedAt) || (row.kind === 'retry' && kind === 'report');
    if (row.lapses_at > now() && !(row.verdict === 'dismiss' && isAnotherQuestion)) return row;
    await tx`delete from review_items where id = ${row.id}`;
    return undefined;
  }

  const findErasure = (db: Queryable, guildId: string, userId: string) => db<ItemRow[]>`
    select * from review_items
    where guild_id = ${guildId} and user_id = ${userId} and kind = 'erasure' and lapses_at > ${now()}`;

  return {
    /** `decided`: moderators have looked at it already. `own` and `too_many` are refusals. */
    async report(
      message: StandingMessage,
      reporterId: string,
    ): Promise<'sent' | 'repeated' | 'decided' | 'own' | 'too_many'> {
      const { guildId, author, blamed } = message;
      if (author.id === reporterId) return 'own';
      const digest = reporterDigest(context, guildId, reporterId);
      const store = await prepare(message, { kind: 'report', severity: blamed ? 'strong' : null });
      const result = await inTurn(guildId, async (tx) => {
        const { count } = await tx`
          select from review_reporters where digest = ${digest} and created_at > ${subHours(now(), 1)}`;
        if (count >= REVIEW.reportsPerHour) return 'too_many' as const;
        const current = await findCurrent(tx, message, 'report');
        if (current?.verdict) return 'decided' as const;
        const rowId = current?.id ?? (await store(tx));
        const added =
          await tx`insert into review_reporters values (${rowId}, ${digest}, ${now()}) on conflict do nothing`;
        return { rowId, isNew: !current, isRepeat: !added.count };
      });
      if (typeof result === 'string') return result;
      if (result.isRepeat) return 'repeated';
      await announceItem(context, guildId, result.rowId, result.isNew || undefined);
      return 'sent';
    },

    /** It is dropped when its member or its server has too many waiting. */
    async addRetry(message: StandingMessage, { severity, word, span, channelId }: Retry): Promise<void> {
      const { guildId, author, channel } = message;
      // Whoever can view this channel may not be able to view the other.
      const store = await prepare(message, {
        kind: 'retry',
        severity,
        span,
        word: channelId === channel.id ? word : null,
      });
      const rowId = await inTurn(guildId, async (tx) => {
        const waiting = await tx<Pick<ItemRow, 'user_id'>[]>`
          select user_id from review_items
          where guild_id = ${guildId} and kind = 'retry' and verdict is null and lapses_at > ${now()}`;
        const ofMember = waiting.filter(({ user_id }) => user_id === author.id);
        if (waiting.length >= REVIEW.waiting.server || ofMember.length >= REVIEW.waiting.member)
          return undefined;
        return (await findCurrent(tx, message, 'retry')) ? undefined : store(tx);
      });
      if (rowId) await announceItem(context, guildId, rowId, true);
    },

    /** How their request stands, if they have made one. One that was granted has left no trace. */
    async erasureRequest(guildId: string, userId: string) {
      const [row] = await findErasure(sql, guildId, userId);
      return row && { declined_at: row.decided_at };
    },

    async requestErasure(
      guildId: string,
      { id, name, avatar }: PostedText['author'],
    ): Promise<'sent' | 'repeated' | 'too_soon'> {
      const result = await inTurn(guildId, async (tx) => {
        const [current] = await findErasure(tx, guildId, id);
        if (current && !current.decided_at) return 'repeated' as const;
        if (current?.decided_at && current.decided_at > subHours(now(), ERASURE_PAUSE_HOURS))
          return 'too_soon' as const;
        await tx`delete from review_items where guild_id = ${guildId} and user_id = ${id} and kind = 'erasure'`;
        const rowId = await insert(tx, {
          guild_id: guildId,
          kind: 'erasure',
          user_id: id,
          username: storable(name),
          user_avatar: avatar,
          lapses_at: inDays(RETENTION.violationDays),
        });
        return { rowId };
      });
      if (typeof result === 'string') return result;
      await announceItem(context, guildId, result.rowId, true);
      return 'sent';
    },
  };
}
