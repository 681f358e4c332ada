import { type DestinationStream, type Logger, pino } from 'pino';

export type { Logger };

/**
 * Named fields only. Errors from Discord carry the request body, and errors from the database the failing
 * row, either of which could hold what a member wrote or a secret.
 */
export function describeError(error: unknown): {
  type: string;
  message: string;
  code?: string;
  stack?: string;
} {
  if (!(error instanceof Error))
    return { type: typeof error, message: 'Something other than an error was thrown' };
  const code = 'code' in error ? String(error.code) : undefined;
  return { type: error.name, message: error.message || code || error.name, code, stack: error.stack };
}

export function createLogger(level = 'info', destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
      redact: ['token', 'secret', 'content', 'text', 'cookie'].flatMap((field) => [field, `*.${field}`]),
    },
    destination,
  );
}
