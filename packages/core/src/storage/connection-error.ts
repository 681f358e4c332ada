import { explainCertificate } from '../support/certificate-error';
import { SetupError } from '../support/setup-error';

const REFUSED_LOGIN = 'PostgreSQL refused the sign-in, so check the user name and password in DATABASE_URL.';
const MALFORMED =
  'DATABASE_URL is not a valid address, so check it, and write signs in the password as %23 for # and %25 for %.';

/** PgBouncer gives every refusal this code. */
export const POOLER_REFUSAL = '08P01';

const LASTING: Record<string, string> = {
  '28000': REFUSED_LOGIN,
  '28P01': REFUSED_LOGIN,
  '3D000': 'The database named in DATABASE_URL does not exist, so create it or correct the name.',
  SSL_NOT_SUPPORTED:
    'PostgreSQL does not offer TLS, so turn it on there or take sslmode out of DATABASE_URL.',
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
  const { code = 'ERR_INVALID_URL', syscall, message } = error as NodeJS.ErrnoException;
  if (syscall === 'open' || (syscall === 'read' && code === 'EISDIR')) {
    return new SetupError(
      `A file that sslrootcert, sslcert or sslkey names in DATABASE_URL cannot be read (${code}), so give its full path.`,
    );
  }
  if (code === '28000' && /no encryption|SSL off|insecure/.test(message)) {
    return new SetupError(
      'PostgreSQL refused a connection without TLS, so add sslmode=verify-full to DATABASE_URL, or allow this host in its pg_hba.conf.',
    );
  }
  if (schema && code === POOLER_REFUSAL) {
    return new SetupError(
      "The sandbox keeps its tables in a schema of its own, which it cannot choose through PgBouncer, so give it PostgreSQL's own address in DATABASE_URL.",
    );
  }
  const lasting =
    LASTING[code] ??
    explainCertificate(code, 'PostgreSQL', 'DATABASE_URL', 'add sslrootcert=<its path> to DATABASE_URL');
  if (lasting) return new SetupError(lasting);
  return new SetupError(
    PASSING[code] ??
      `PostgreSQL could not be reached (${code}), so check that it is running and that DATABASE_URL is right.`,
    { temporary: true },
  );
}
