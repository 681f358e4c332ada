import type { SetupError } from '@bleep/core';

/** The codes of sysexits.h, so that a service manager can tell what a restart would cure. */
const EXIT = { failed: 1, tryAgain: 75, misconfigured: 78 };

/** By name, so that the entry point need not load core. */
const isSetupError = (error: unknown): error is SetupError =>
  error instanceof Error && error.name === 'SetupError';

export function reportFailure(error: unknown): void {
  if (isSetupError(error)) {
    console.error(error.message);
    process.exitCode = error.temporary ? EXIT.tryAgain : EXIT.misconfigured;
    return;
  }
  // The stack alone: the rest of an error can hold a request and its token.
  console.error(error instanceof Error ? error.stack : 'Bleep failed for an unknown reason.');
  process.exitCode = EXIT.failed;
}
