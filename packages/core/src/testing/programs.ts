import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** A server of a test's own, which fault tests can take down and bring back at the same address. */
export interface TestServer {
  url: string;
  stop(): Promise<void>;
  start(): Promise<void>;
  /** Stops it and deletes its files. */
  close(): Promise<void>;
}

/**
 * A loopback port that is free now. It is drawn from below the range that systems give to outgoing
 * connections and to port 0, so it stays free while a test's server is starting or stopped.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = 12_000 + Math.floor(Math.random() * 20_000);
    // Holding the UDP port of the same number keeps every other test from drawing it while this process lives.
    const claim = createSocket('udp4').unref();
    try {
      await once(claim.bind(port, '127.0.0.1'), 'listening');
      const server = createServer().listen(port, '127.0.0.1');
      await once(server, 'listening');
      await once(server.close(), 'close');
      return port;
    } catch (error) {
      claim.close();
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    }
  }
}

interface Program {
  file: string;
  args: string[];
  options?: SpawnOptions;
  /** What it prints once it accepts connections. */
  ready: RegExp;
  stopSignal: NodeJS.Signals;
}

/** Start and stop controls for a server program. Each does nothing if the program is in that state already. */
export function controlProgram({ file, args, options, ready, stopSignal }: Program) {
  let child: ChildProcess | undefined;
  const signal = () => child?.kill(stopSignal);

  async function start(): Promise<void> {
    if (child) return;
    const started = spawn(file, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    child = started;
    process.once('exit', signal);
    await new Promise<void>((resolve, reject) => {
      let output = '';
      const read = (chunk: Buffer) => {
        output = output.slice(-4_000) + chunk;
        if (ready.test(output)) resolve();
      };
      started.stdout?.on('data', read);
      started.stderr?.on('data', read);
      started.once('error', reject);
      started.once('exit', () => {
        child = undefined;
        process.off('exit', signal);
        reject(new Error(`${file} ended before it was ready:\n${output}`));
      });
    });
  }

  async function stop(): Promise<void> {
    if (!child) return;
    const exited = once(child, 'exit');
    signal();
    await exited;
  }

  return { start, stop };
}
