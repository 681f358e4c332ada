import type { Context } from '../context';
import type { BatchWriters } from '../storage/batch-writers';

export interface StandingNotice {
  guild_id: string;
  channel_id: string;
  message_id: string;
}

/** The ids of the bot's notices that have yet to be removed, so that a crash leaves none in the chat. */
export function createNoticeStore({ sql }: Context, writers: BatchWriters) {
  const { write } = writers.create(async (changes: (StandingNotice & { isRemoved: boolean })[]) => {
    const added = changes.filter(({ isRemoved }) => !isRemoved);
    const removed = changes.flatMap(({ isRemoved, message_id }) => (isRemoved ? [message_id] : []));
    if (added.length)
      await sql`
      insert into notices select given.* from json_populate_recordset(null::notices, ${JSON.stringify(added)}::text::json) given
      join guilds on id = guild_id on conflict do nothing`;
    if (removed.length) await sql`delete from notices where message_id = any(${removed}::text[])`;
    return changes.map(() => undefined);
  });

  return {
    add: (notice: StandingNotice) => write({ ...notice, isRemoved: false }),
    remove: (notice: StandingNotice) => write({ ...notice, isRemoved: true }),
    standing: (guildIds: string[]) =>
      sql<StandingNotice[]>`select * from notices where guild_id = any(${guildIds}::text[])`,
  };
}
