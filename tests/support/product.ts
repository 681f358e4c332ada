import { execFileSync, spawn } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Sandbox } from '@bleep/sandbox';
import { VARIABLE_NAMES } from '../../cli/src/config/variables';
import { freePort } from './services';

type Env = Record<string, string | undefined>;

export const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));
const BUILT_COMMAND = [process.execPath, join(REPOSITORY, 'dist/cli/bleep.js')];

/** The developer's own settings must not reach a test, nor a test the real Discord. */
export function isolatedEnv(env: Env) {
  const inherited: Env = { ...process.env, NODE_ENV: undefined, npm_lifecycle_event: undefined };
  for (const name of VARIABLE_NAMES) delete inherited[name];
  if (env.DISCORD_TOKEN && !env.DISCORD_URL?.startsWith('http://127.0.0.1:')) {
    throw new Error(
      'A test that sets DISCORD_TOKEN must set DISCORD_URL to its own sandbox: use discordEnv().',
    );
  }
  return { ...inherited, ...env } as NodeJS.ProcessEnv;
}

/** Runs the built `bleep` (`npm test` builds it) in a process group of its own, as a terminal would. */
export function spawnBleep(
  args: string[],
  { cwd, env = {}, command = BUILT_COMMAND }: { cwd: string; env?: Env; command?: string[] },
) {
  const [file = '', ...leading] = command;
  const child = spawn(file, [...leading, ...args], { cwd, env: isolatedEnv(env), detached: true });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      printed[name] += text;
    });
  }
  const output = () => printed.stdout + printed.stderr;

  function signalGroup(signal: NodeJS.Signals | 0): boolean {
    try {
      return child.pid !== undefined && process.kill(-child.pid, signal);
    } catch {
      return false;
    }
  }
  const killGroup = () => signalGroup('SIGKILL');
  process.once('exit', killGroup);

  const exited = new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve, reject) => {
    child.once('error', reject).once('close', (code) => {
      process.off('exit', killGroup);
      resolve({ code, ...printed });
    });
  });

  return {
    pid: child.pid,
    stdin: child.stdin,
    exited,
    output,
    /** Whether it, or any process that it started, still exists. */
    anyLeft: () => signalGroup(0),

    /** Resolves once it has announced itself; rejects with its output if it ends first. */
    running: () =>
      new Promise<void>((resolve, reject) => {
        const check = () => /Bleep [\d. ]*is running/.test(printed.stdout) && resolve();
        child.stdout.on('data', check);
        check();
        exited.then(() => reject(new Error(`bleep ${args.join(' ')} ended:\n${output()}`)), reject);
      }),

    /** Signals the main process alone, as `kill` does. */
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },

    /** Signals the embedded database too. With SIGINT this is Ctrl-C. */
    stopGroup(signal: NodeJS.Signals) {
      if (child.exitCode === null && child.signalCode === null) signalGroup(signal);
      return exited;
    },
  };
}

export type BleepProcess = ReturnType<typeof spawnBleep>;

/** The process id of its embedded database. */
export const databaseOf = ({ pid }: BleepProcess) =>
  Number(execFileSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' }));

/** The settings that point a process at a sandbox that the test started, as if it were Discord. */
export const discordEnv = (sandbox: Sandbox) => ({
  DISCORD_TOKEN: sandbox.botToken,
  DISCORD_CLIENT_ID: sandbox.clientId,
  DISCORD_CLIENT_SECRET: sandbox.clientSecret,
  DISCORD_URL: sandbox.url,
  DISCORD_CDN_URL: sandbox.cdnUrl,
});

/** A temporary folder and free ports to run commands with. Without a token, `start` brings its own sandbox. */
export async function createInstallation(env: Env = {}, { command = BUILT_COMMAND } = {}) {
  const directory = await mkdtemp(join(tmpdir(), 'bleep-product-'));
  const [port, sandboxPort] = [env.PORT ?? (await freePort()), await freePort()];
  const webUrl = `http://127.0.0.1:${port}`;
  const dataDirectory = join(directory, '.data', env.DISCORD_TOKEN ? '' : 'sandbox');
  const settings = { PORT: `${port}`, SANDBOX_PORT: `${sandboxPort}`, PUBLIC_URL: webUrl, ...env };
  const processes: BleepProcess[] = [];

  function launch(args: string[], more: Env = {}) {
    const launched = spawnBleep(args, { cwd: directory, env: { ...settings, ...more }, command });
    processes.push(launched);
    return launched;
  }

  return {
    directory,
    dataDirectory,
    settings,
    webUrl,
    sandboxUrl: `http://127.0.0.1:${sandboxPort}`,
    launch,
    /** Runs a command to its end. */
    run: (args: string[], more?: Env) => launch(args, more).exited,

    /** Starts a process that serves, and waits until it does. */
    async start(args = ['start'], more?: Env) {
      const started = launch(args, more);
      await started.running();
      return started;
    },

    /** Stops whatever still runs, and deletes the folder. */
    async close() {
      await Promise.all(processes.map((one) => one.stopGroup('SIGTERM')));
      await rm(directory, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** `bleep start` in a new installation. */
export async function startProduct(env: Env = {}) {
  const installation = await createInstallation(env);
  try {
    return { ...installation, process: await installation.start() };
  } catch (error) {
    await installation.close();
    throw error;
  }
}
