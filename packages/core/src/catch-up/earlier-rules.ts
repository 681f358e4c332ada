import { revert } from '../config/revert';
import { readConfig } from '../config/store';
import type { Context } from '../context';
import { compileRules, type Rules } from '../rules/compile';
import type { Change } from '../shared';

/**
 * Gives the rules that were in force at any time from `since` on, by taking the history back. Undefined means
 * that they have not changed since. Ask in the order of time: only the last answer stays compiled.
 */
export async function openEarlierRules({ sql }: Context, guildId: string, since: Date) {
  const [latest, edits] = await sql.begin('isolation level repeatable read, read only', (tx) =>
    Promise.all([
      readConfig(tx, guildId),
      tx<{ changes: Change[]; created_at: Date }[]>`
        select changes, created_at from config_history
        where guild_id = ${guildId} and created_at > ${since} order by id desc`,
    ]),
  );
  let last: { undone: number; rules: Promise<Rules> } | undefined;

  return async function rulesAt(time: Date): Promise<Rules | undefined> {
    const later = edits.filter(({ created_at }) => created_at > time);
    if (!later.length) return undefined;
    if (last?.undone !== later.length) {
      const config = later.map(({ changes }) => changes).reduce(revert, latest);
      last = { undone: later.length, rules: compileRules(config) };
    }
    return last.rules;
  };
}
