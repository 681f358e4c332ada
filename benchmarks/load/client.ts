import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Order, Progress, Reading, Report, Setup } from './protocol';

const STALL_MS = 30_000;

/** Starts a client in a process of its own, and resolves once it has all its guilds. */
export async function startClient(setup: Setup) {
  const child = fork(new URL('./client-process.ts', import.meta.url), [JSON.stringify(setup)], {
    execArgv: [...process.execArgv, '--expose-gc'],
  });
  const exited = once(child, 'exit');
  const progress: Progress = { received: 0, logged: 0 };
  let changedAt = performance.now();
  child.on('message', (report: Report) => {
    if ('reading' in report) return void child.emit('reading', report.reading);
    if (report.progress.received + report.progress.logged > progress.received + progress.logged) {
      changedAt = performance.now();
    }
    Object.assign(progress, report.progress);
    child.emit('progress');
  });
  const ended = new AbortController();
  exited.then(() => ended.abort(new Error(`The ${setup.kind} client ended.`)));
  const next = async (event: string) => (await once(child, event, { signal: ended.signal }))[0];
  await next('reading');

  return {
    kind: setup.kind,
    progress,

    ask(order: Order): Promise<Reading> {
      child.send(order);
      return next('reading');
    },

    async until(condition: () => boolean): Promise<void> {
      changedAt = performance.now();
      while (!condition()) {
        if (performance.now() - changedAt > STALL_MS) {
          throw new Error(`The ${setup.kind} client stalled at ${JSON.stringify(progress)}.`);
        }
        await next('progress');
      }
    },

    async stop(): Promise<void> {
      if (child.connected) child.disconnect();
      await exited;
    },
  };
}

export type LoadClient = Awaited<ReturnType<typeof startClient>>;
