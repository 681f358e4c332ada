import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { dependencies } from '../package.json';
import { NOTICES_FILE, notices } from '../scripts/notices';

const OUT = '../dist/cli';
/** The root's dependencies load files from their own folders. The others are native add-ons that nobody needs. */
const EXTERNAL = [...Object.keys(dependencies), 'bufferutil', 'utf-8-validate', 'zlib-sync'];

// Bundling leaves out the libraries' types, source maps and unused code, which are most of their size.
export default defineConfig({
  entry: {
    bleep: 'src/main.ts',
    // Core starts these files by name, from the folder that its own code is in.
    'worker-tasks': '../packages/core/src/worker/tasks.ts',
    'database-process': '../packages/core/src/storage/embedded/database-process.ts',
  },
  outDir: OUT,
  format: 'esm',
  target: 'node20',
  clean: true,
  removeNodeProtocol: false,
  external: EXTERNAL,
  // CommonJS libraries expect these.
  shims: true,
  banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
  // V8 keeps the source in memory. Names and short lines stay, for stack traces.
  minifyWhitespace: true,
  // discord.js finds each cache's limit by the name of a class, which bundling would change.
  keepNames: true,
  esbuildOptions(options) {
    options.lineLimit = 200;
  },
  metafile: true,
  async onSuccess() {
    const metafile = `${OUT}/metafile-esm.json`;
    const { inputs } = JSON.parse(readFileSync(metafile, 'utf8'));
    writeFileSync(`${OUT}/${NOTICES_FILE}`, notices(Object.keys(inputs)));
    rmSync(metafile);
  },
});
