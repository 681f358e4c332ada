import { readdirSync } from 'node:fs';

const folders = readdirSync(new URL('../src/languages', import.meta.url), { withFileTypes: true });

/** Every pack, by its code. */
export const PACKS = Object.fromEntries(
  await Promise.all(
    folders
      .filter((entry) => entry.isDirectory())
      .map(async ({ name }) => [name, (await import(`../src/languages/${name}/index.ts`))[name]]),
  ),
);
