import { checkJsonSize, isRefusal, Refusal } from '@bleep/core/shared';
import type { ActionFunctionArgs } from '@remix-run/node';
import { refusalResponse, requireUser } from '../../server/guards.server';

/** `changed` says that the page is now out of date. `error` is null when the server gave no answer. */
export type Outcome = { changed?: boolean } & (
  | { ok: true; result: unknown }
  | { ok: false; error: string | null }
);

const NO_ACCESS = ['signed_out', 'forbidden', 'bot_absent'];

async function readJson(request: Request): Promise<unknown> {
  const bytes = new Uint8Array(await request.arrayBuffer());
  checkJsonSize(bytes, 'request');
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    // The parser's own error quotes the body, which may be a message under test.
    throw new Refusal('invalid', 'The body is not valid JSON.');
  }
}

export async function runOperation(args: ActionFunctionArgs): Promise<Outcome> {
  const { context, request } = args;
  await requireUser(args);
  try {
    return { ok: true, ...(await context.runAction(await readJson(request))) };
  } catch (thrown) {
    const failure = context.explain(thrown);
    // Core refuses one act, and the person keeps the page.
    if (NO_ACCESS.includes(failure.code) && !isRefusal(thrown)) throw refusalResponse(failure);
    return { ok: false, error: failure.error, changed: failure.code === 'conflict' };
  }
}
