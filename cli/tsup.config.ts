import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    bleep: 'src/main.ts',
    // Core starts these files by name, from the folder that its own code is in.
    'worker-tasks': '../packages/core/src/worker/tasks.ts',
    'database-process': '../packages/core/src/storage/embedded/database-process.ts',
  },
  outDir: '../dist/cli',
  format: 'esm',
  target: 'node20',
  clean: true,
  removeNodeProtocol: false,
  // An installed package cannot resolve sibling workspaces, so they are inlined. Everything else stays an
  // import, and must be among the root package's dependencies.
  noExternal: [/^@bleep\//, /^@profanity\/filter-engine/],
  external: [/^[^./]/],
});
