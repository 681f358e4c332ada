import { z } from 'zod';
import { HttpError } from '../failure';
import { OPERATIONS, type OperationName } from '.';
import { Download, isWrite } from './operation';
import type { Runner } from './runner';

const envelope = z.object({
  guild: z.string(),
  operation: z.enum(Object.keys(OPERATIONS) as OperationName[]),
  input: z.unknown(),
});

/** Serves the dashboard's action. The guild is the one that it names: another window may have moved the session's. */
export async function runAction(run: Runner, body: unknown) {
  const unknown = new HttpError('invalid', 'This page is out of date, so reload it.');
  const { data } = envelope.safeParse(body);
  if (!data) throw unknown;
  const operation = OPERATIONS[data.operation];
  const result = await run(operation, data.guild, async () => {
    // Files go up and down by their routes.
    if (operation.body === 'file') throw unknown;
    return { input: data.input };
  });
  if (result instanceof Download) throw unknown;
  return { changed: isWrite(operation), result };
}
