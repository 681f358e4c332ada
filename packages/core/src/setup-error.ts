/**
 * A fault that only the operator can cure. The message is one plain sentence saying what to do, and the
 * command prints it without a stack trace.
 */
export class SetupError extends Error {
  override readonly name = 'SetupError';
}
