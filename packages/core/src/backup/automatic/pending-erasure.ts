import type { Queryable } from '../../context';

/* One row of `job_runs` says that the automatic backups hold data that has since been erased. */
const NAME = 'backup-after-erasure';

/** Call it in the transaction that erases, so that no crash can part the two. */
export async function markErasure(tx: Queryable): Promise<void> {
  // The time only has to differ with each erasure, whatever the clock does.
  await tx`
    insert into job_runs (name, due_at) values (${NAME}, date_trunc('second', now()))
    on conflict (name) do update set due_at = job_runs.due_at + interval '1 second'`;
}

export async function readErasureMark(sql: Queryable): Promise<Date | undefined> {
  const [row] = await sql<{ due_at: Date }[]>`select due_at from job_runs where name = ${NAME}`;
  return row?.due_at;
}

/** Given the mark that was read, it leaves that of a later erasure. */
export async function clearErasureMark(sql: Queryable, mark?: Date): Promise<void> {
  await sql`delete from job_runs where name = ${NAME} and due_at = coalesce(${mark ?? null}::timestamptz, due_at)`;
}
