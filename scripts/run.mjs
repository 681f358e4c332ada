import { spawn } from 'node:child_process';
import { once } from 'node:events';

/**
 * Runs npm quietly, and rejects with its output if it fails.
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export async function npm(args, env) {
  // Through a shell, because on Windows npm is a batch file.
  const command = ['npm', ...args].join(' ');
  const child = spawn(command, {
    shell: true,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...process.env, ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  const [code] = await once(child, 'close');
  if (code !== 0) throw new Error(`${output}\n"${command}" failed, for the reason above.`);
}
