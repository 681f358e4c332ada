import { readdirSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';
import { snapshot } from './src/lexicon/snapshot';

type Plugin = NonNullable<Options['plugins']>[number];

/**
 * esbuild turns each top-level `const` into a `var`, which V8 must then load at every use instead of folding it
 * into the matcher's loops. No top-level `let` in the source has an initial value, so the two can be told apart.
 */
const restoreConstants: Plugin = {
  name: 'restore-constants',
  renderChunk: (code) => ({ code: code.replace(/^var (?=\w+ = )/gm, 'const ') }),
};

/** One character outside ASCII, which esbuild leaves in regular expressions, doubles the memory of the whole file. */
const escapeUnicode: Plugin = {
  name: 'escape-unicode',
  renderChunk: (code) => ({
    code: code.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  }),
};

/** Multiplies out the built-in list now, so that no process has to. */
const inlineSnapshot: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'inline-snapshot',
  setup(build) {
    build.onLoad({ filter: /lexicon[\\/]snapshot\.ts$/ }, () => ({
      contents: `const JSON_TEXT = ${JSON.stringify(JSON.stringify(snapshot()))};
        export const snapshot = () => JSON.parse(JSON_TEXT);`,
    }));
  },
};

/** A bundle loads the library beside it, so that the package holds no further copy of the safe words. */
const useLibrary: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'use-library',
  setup(build) {
    build.onResolve({ filter: /^\.\.\/index$/ }, () => ({
      path: '@profanity/filter-engine',
      external: true,
    }));
  },
};

const LIBRARY = {
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  splitting: false,
  silent: true,
} satisfies Options;

const packs = readdirSync(new URL('src/languages', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => [`languages/${name}`, `src/languages/${name}/index.ts`]);
const entry = { index: 'src/index.ts', disguise: 'src/disguise/index.ts', ...Object.fromEntries(packs) };
const buildPack = { 'build-pack': 'src/build-pack/index.ts' };
const lite = { lite: 'src/lite.ts' };

// No `clean`: other workspaces may be importing dist while it is rebuilt.
export default defineConfig([
  {
    ...LIBRARY,
    entry,
    dts: { entry: { ...entry, ...lite, ...buildPack } },
    esbuildPlugins: [inlineSnapshot],
    plugins: [restoreConstants, escapeUnicode],
  },
  // For size, it multiplies out the list when it starts.
  {
    ...LIBRARY,
    entry: lite,
    minify: 'terser',
    terserOptions: { toplevel: true, format: { ascii_only: true } },
    plugins: [escapeUnicode],
  },
  { ...LIBRARY, entry: buildPack, esbuildPlugins: [useLibrary], plugins: [escapeUnicode] },
  {
    entry: { cli: 'src/cli/main.ts' },
    format: 'esm',
    target: 'node20',
    esbuildPlugins: [useLibrary],
    silent: true,
  },
]);
