/** Lost connections, exhausted resources, shutdowns, lost races, and a primary that became a replica. */
const PASSING_STATES = /^(08...|53...|57...|58...|40001|40P01|25006)$/;
const PASSING_CODES = /^(CONNECT|E(CONN|HOST|NET|PIPE|TIMEDOUT|NOENT|NOTFOUND|AI_AGAIN))/;

/** Whether a failed query says that the database is away, and may succeed unchanged later. */
export function isOutage(error: unknown): boolean {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return PASSING_STATES.test(code) || PASSING_CODES.test(code);
}
