/*
 * The data folder is on a loop-mounted ext4 image. A cut freezes the processes and copies the image, which holds
 * only what the file system had written out. Bleep then has to start from that copy. Mounting needs root.
 */
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { createInstallation } from '../support/product';

const run = (file, ...args) => execFileSync(file, args, { stdio: 'pipe' });

export async function installOnImage(env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'bleep-cuts-'));
  const [image, copy, disk] = ['image', 'copy', 'disk'].map((name) => join(folder, name));
  run('truncate', '--size=400M', image);
  run('mkfs.ext4', '-q', image);
  mkdirSync(disk);
  run('mount', '-o', 'loop', image, disk);
  const installation = await createInstallation({ ...env, DATA_DIR: join(disk, 'new', 'data') });
  onTestFinished(async () => {
    await installation.close();
    run('umount', '--lazy', disk);
    rmSync(folder, { recursive: true });
  });

  return {
    ...installation,
    inData: (...path) => join(disk, 'new', 'data', env.DISCORD_TOKEN ? '' : 'sandbox', ...path),

    /** To the last block. Gives the function that makes room again. */
    fill() {
      const fillers = ['1M', '1k'].map((size) => {
        const path = join(disk, `filler-${size}`);
        spawnSync('dd', ['if=/dev/zero', `of=${path}`, `bs=${size}`, 'conv=fsync']);
        return path;
      });
      return () => run('rm', ...fillers);
    },

    async cut(bleep) {
      process.kill(-bleep.pid, 'SIGSTOP');
      // The worst moment: the journal has every file's name, and no file has the contents that it did not sync.
      run('dd', 'if=/dev/zero', `of=${join(disk, 'unrelated')}`, 'count=1', 'conv=fsync');
      run('cp', '--sparse=always', image, copy);
      await bleep.stopGroup('SIGKILL');
      await vi.waitFor(() => run('umount', disk), { timeout: 15_000 });
      renameSync(copy, image);
      run('mount', '-o', 'loop', image, disk);
    },
  };
}
