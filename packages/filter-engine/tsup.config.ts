import { defineConfig } from 'tsup';

// No `clean`: other workspaces may be importing dist while it is rebuilt.
export default defineConfig({
  entry: { index: 'src/index.ts', disguise: 'src/disguise/index.ts' },
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  splitting: false,
  dts: true,
  silent: true,
});
