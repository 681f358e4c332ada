// Runs `bleep start`, and rebuilds what changed and restarts it whenever a source file is saved.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { build, sourceFingerprint } from './build.mjs';

const POLL_MS = 500;

/** @type {import('node:child_process').ChildProcess | undefined} */
let product;
let stopping = false;
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    stopping = true;
  });
}

async function stopProduct() {
  if (product?.kill('SIGTERM')) await once(product, 'exit');
}

// Polling by content is slower to notice than a watcher, but ignores build output and editors' scratch files.
for (let seen = ''; !stopping; await sleep(POLL_MS)) {
  try {
    const current = sourceFingerprint();
    if (current === seen) continue;
    seen = current;
    await stopProduct();
    await build();
    if (!stopping) product = spawn(process.execPath, ['dist/cli/bleep.js', 'start'], { stdio: 'inherit' });
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
  }
}
await stopProduct();
