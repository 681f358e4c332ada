// A bundle carries other people's code, so it must carry their licences too.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';

export const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt';

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/.][^\\/]*/;

function noticeOf(folder: string): string {
  const read = (name: string) => readFileSync(join(folder, name), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  return [`${name} ${version} (${license ?? 'see below'})`, ...texts.map(read)].join('\n\n');
}

/** The licences of the packages that `files` belong to. */
export function notices(files: Iterable<string>): string {
  // Rollup puts a NUL before the names of modules that it makes up.
  const folders = [...files].flatMap((file) =>
    file.includes('\0') ? [] : (PACKAGE_FOLDER.exec(resolve(file))?.[0] ?? []),
  );
  return `${[...new Set(folders)]
    .sort()
    .map(noticeOf)
    .join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}

export function noticesPlugin(): Plugin {
  let root = '';
  return {
    name: 'notices',
    configResolved(config) {
      root = config.root;
    },
    generateBundle(_options, bundle) {
      // Fonts are assets, not modules.
      const assets = Object.values(bundle).flatMap((file) =>
        file.type === 'asset' ? file.originalFileNames : [],
      );
      const source = notices([...this.getModuleIds(), ...assets.map((file) => resolve(root, file))]);
      this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source });
    },
  };
}
