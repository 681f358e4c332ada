import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { at } from './files';

const PACKAGES = {
  scowl: {
    version: '2020.12.07-2',
    sha256: 'de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718',
  },
  wpolish: {
    version: '20220301-1',
    sha256: '78d94681b9838aeb8419629d5ce378085e0db6a22517c3c170aa883451cc9ccf',
  },
};

/** Unpacks a Debian package and gives its /usr/share. It is fetched first, unless it is already in data/.cache. */
export function debianFolder(name: keyof typeof PACKAGES): string {
  const { version, sha256 } = PACKAGES[name];
  const cwd = at('.cache');
  const archive = `${cwd}/${name}_${version}_all.deb`;
  mkdirSync(cwd, { recursive: true });
  if (!existsSync(archive)) execFileSync('apt-get', ['download', `${name}=${version}`], { cwd });
  if (createHash('sha256').update(readFileSync(archive)).digest('hex') !== sha256) {
    throw new Error(`${archive} is not the expected file. Delete it and run again.`);
  }
  if (!existsSync(`${cwd}/${name}`)) execFileSync('dpkg-deb', ['--extract', archive, name], { cwd });
  return `${cwd}/${name}/usr/share`;
}
