import { PassThrough } from 'node:stream';
import { findConfig } from '../config/config';
import { runTask } from '../data/run-task';

/** `bleep feedback` and `bleep errors`. */
export async function printInbox(name: 'feedback' | 'errors'): Promise<void> {
  // A task ends its output, and standard output must stay open.
  const output = new PassThrough().on('data', (chunk) => process.stdout.write(chunk));
  await runTask(findConfig(), name, output);
}
