import { SetupError } from '../setup-error';

const REFUSED_LOGIN = 'PostgreSQL refused the sign-in, so check the user name and password in DATABASE_URL.';
const MALFORMED =
  'DATABASE_URL is not a valid address, so check it, and write signs in the password as %23 for # and %25 for %.';

/** PgBouncer gives every refusal this code. */
export const POOLER_REFUSAL = '08P01';

const LASTING: Record<string, string> = {
  '28000': REFUSED_LOGIN,
  '28P01': REFUSED_LOGIN,
  '3D000': 'The database named in DATABASE_URL does not exist, so create it or correct the name.',
  ERR_INVALID_URL: MALFORMED,
  ERR_SOCKET_BAD_PORT: MALFORMED,
};

const PASSING: Record<string, string> = {
  [POOLER_REFUSAL]:
    'The connection pooler refused, so check that it knows the user, password and database in DATABASE_URL, and can reach PostgreSQL.',
  '53300': 'PostgreSQL has no free connections, so raise its max_connections or run fewer processes.',
  '57P03': 'PostgreSQL is starting or stopping, so try again in a moment.',
};

/** Only the error's code is passed on, because its text may repeat the address, which holds a password. */
export function explainConnectionError(error: unknown, schema?: string): SetupError {
  const code = (error as { code?: string }).code ?? 'ERR_INVALID_URL';
  if (schema && code === POOLER_REFUSAL) {
    return new SetupError(
      "The sandbox keeps its tables in a schema of its own, which it cannot choose through PgBouncer, so give it PostgreSQL's own address in DATABASE_URL.",
    );
  }
  const lasting = LASTING[code];
  if (lasting) return new SetupError(lasting);
  return new SetupError(
    PASSING[code] ??
      `PostgreSQL could not be reached (${code}), so check that it is running and that DATABASE_URL is right.`,
    { temporary: true },
  );
}
