/**
 * A fault that only the operator can cure. The message is one plain sentence saying what to do, and the
 * command prints it without a stack trace.
 */
export class SetupError extends Error {
  override readonly name = 'SetupError';
  /** Whether starting again later may work with nothing changed, as when a server is briefly down. */
  readonly temporary: boolean;

  constructor(message: string, options: ErrorOptions & { temporary?: boolean } = {}) {
    super(message, options);
    this.temporary = options.temporary ?? false;
  }
}
