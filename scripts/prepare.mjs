// Makes a checkout ready to run. It is plain JavaScript with no dependencies, because it installs them.
import { fileURLToPath } from 'node:url';
import { build, buildPrerequisites } from './build.mjs';
import { install } from './install.mjs';

async function prepare() {
  if (Number.parseInt(process.versions.node, 10) < 20) {
    throw new Error(
      `Bleep needs Node.js 20 or later and this is ${process.versions.node}, so install a newer one.`,
    );
  }
  process.chdir(fileURLToPath(new URL('..', import.meta.url)));
  if (!process.argv.includes('--installed')) await install();
  await (process.argv.includes('--engine') ? buildPrerequisites() : build());
}

prepare().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
