import { type ChildProcess, fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { access, constants } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { SetupError } from '../../support/setup-error';
import { DamagedDatabaseError } from '../corruption';
import { createFolder } from '../disk';
import type { StartReport } from './messages';

export interface EmbeddedServer {
  socketPath: string;
  restartWhenFrozen(afterMs?: number): void;
  stop(): Promise<void>;
}

const MAX_SOCKET_PATH_BYTES = 100;
const RESTART_DELAY_MS = 1_000;
const FROZEN_MS = 45_000;
const PINGS = 9;
const STOP_TIMEOUT_MS = 15_000;
/** They save memory: V8 keeps no second, optimised copy of PGlite's code, and collects garbage early. */
const V8_FLAGS = ['--liftoff-only', '--max-semi-space-size=1'];

function chooseSocketPath(): string {
  const name = `bleep-${randomBytes(8).toString('hex')}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  const path = join(tmpdir(), name, 'db');
  return Buffer.byteLength(path) <= MAX_SOCKET_PATH_BYTES ? path : join('/tmp', name, 'db');
}

/** The bundle has the process as a file beside this code; the source needs tsx to run it. */
function forkProcess(directory: string, socketPath: string): ChildProcess {
  const fromSource = import.meta.url.endsWith('.ts');
  const file = new URL(`./database-process.${fromSource ? 'ts' : 'js'}`, import.meta.url);
  const tsx = () => pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  return fork(fileURLToPath(file), [socketPath], {
    cwd: directory,
    execArgv: [...V8_FLAGS, ...(fromSource ? ['--import', tsx()] : [])],
    // PostgreSQL's own error log quotes the statements that failed.
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
}

function launch(directory: string, socketPath: string) {
  const child = forkProcess(directory, socketPath);
  const exited = new Promise<string>((resolve) => {
    child.once('exit', (code, signal) => resolve(`its process ended with ${signal ?? `code ${code}`}`));
    child.on('error', (error) => resolve(error.message));
  });
  const started = new Promise<StartReport>((resolve) => {
    child.once('message', (report) => resolve(report as StartReport));
    // A last report may be delivered just after the exit.
    void exited.then((reason) => sleep(50).then(() => resolve({ ready: false, locked: false, reason })));
  });
  return { child, exited, started };
}

async function prepareDirectory(directory: string): Promise<void> {
  try {
    createFolder(directory);
    await access(directory, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new SetupError(
      `Bleep cannot write to ${directory} (${code}), so set DATA_DIR to a folder that it can.`,
    );
  }
}

/** Runs PGlite on `directory` in a child process, which is restarted if it dies and ends with this one. */
export async function startEmbeddedServer(directory: string): Promise<EmbeddedServer> {
  await prepareDirectory(directory);
  const socketPath = chooseSocketPath();
  let running = launch(directory, socketPath);
  const report = await running.started;
  if (!report.ready) {
    await running.exited;
    if (!report.locked) throw new DamagedDatabaseError(directory, report.reason);
    throw new SetupError(
      `Another Bleep process is using the database in ${directory}, so stop it first, or set DATABASE_URL to share PostgreSQL between processes.`,
    );
  }

  let stopping = false;
  let watchdog: NodeJS.Timeout | undefined;
  async function supervise(): Promise<void> {
    for (;;) {
      await running.exited;
      if (!stopping) await sleep(RESTART_DELAY_MS);
      if (stopping) return;
      running = launch(directory, socketPath);
    }
  }
  const supervised = supervise();

  return {
    socketPath,

    /** A query keeps the process from answering too, so each restart doubles the time that the next may take. */
    restartWhenFrozen(afterMs = FROZEN_MS) {
      // Pings are counted, not time: this process may have been suspended as well.
      let [unanswered, limit] = [0, PINGS];
      const answered = () => {
        unanswered = 0;
      };
      watchdog = setInterval(() => {
        const { child } = running;
        if (++unanswered > limit) {
          child.kill('SIGKILL');
          [unanswered, limit] = [0, 2 * limit];
        } else if (child.connected)
          child
            .off('message', answered)
            .once('message', answered)
            .send('ping', () => {});
      }, afterMs / PINGS).unref();
    },

    async stop() {
      stopping = true;
      clearInterval(watchdog);
      const { child } = running;
      if (child.connected) child.disconnect();
      const killTimer = setTimeout(() => child.kill('SIGKILL'), STOP_TIMEOUT_MS);
      await supervised;
      clearTimeout(killTimer);
    },
  };
}
