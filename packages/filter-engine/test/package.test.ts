import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

const PACKAGE = fileURLToPath(new URL('..', import.meta.url));
const project = mkdtempSync(join(tmpdir(), 'filter-engine-'));
const installed = join(project, 'node_modules/@profanity/filter-engine');
let packed: { filename: string; size: number; files: { path: string }[] };

const run = (command, args, cwd = project) => execFileSync(command, args, { cwd, encoding: 'utf8' });

beforeAll(() => {
  // Packed from a copy without scripts, because a rebuild would replace dist under the other suites.
  const copy = join(project, 'copy');
  mkdirSync(copy);
  const manifest = JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8'));
  for (const name of [...manifest.files, 'README.md', 'LICENSE'])
    cpSync(join(PACKAGE, name), join(copy, name), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  [packed] = JSON.parse(run('npm', ['pack', '--json', '--pack-destination', project], copy));
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  run('npm', ['install', '--offline', '--no-audit', '--no-fund', `./${packed.filename}`]);
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

describe('the packed package', () => {
  test('is under 5 MB, has no dependencies, and carries its notices', () => {
    expect(packed.size).toBeLessThan(5_000_000);
    expect(JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')).dependencies).toBeUndefined();
    expect(packed.files.map(({ path }) => path)).toEqual(
      expect.arrayContaining(['LICENSE', 'NOTICES.md', 'README.md']),
    );
  });

  test('satisfies publint', async () => {
    const { messages } = await publint({ pkgDir: installed, pack: false, level: 'warning' });
    expect(messages).toEqual([]);
  });

  test('has the right types for every way of importing it', () => {
    const attw = join(
      dirname(createRequire(import.meta.url).resolve('@arethetypeswrong/cli/package.json')),
      'dist/index.js',
    );
    const { status, stdout } = spawnSync(process.execPath, [attw, '--no-definitely-typed', packed.filename], {
      cwd: project,
      encoding: 'utf8',
    });
    expect(status, stdout).toBe(0);
  });

  test.each([
    ['module', 'await import'],
    ['commonjs', 'require'],
  ])('loads as %s', (type, load) => {
    const script = `const { createFilter } = ${load}('@profanity/filter-engine');
      const { disguise } = ${load}('@profanity/filter-engine/disguise');
      console.log(createFilter().censor('ѕh1t, Scunthorpe’s hoe-down'), disguise('word').length);`;
    expect(run(process.execPath, [`--input-type=${type}`, '-e', script])).toBe(
      '****, Scunthorpe’s hoe-down 10\n',
    );
  });

  test.each([
    ['module', 'await import'],
    ['commonjs', 'require'],
  ])('has the language packs and /lite as %s', (type, load) => {
    const script = `const { createFilter } = ${load}('@profanity/filter-engine/lite');
      const { es } = ${load}('@profanity/filter-engine/languages/es');
      const { ru } = ${load}('@profanity/filter-engine/languages/ru');
      console.log(createFilter({ languages: [es, ru] }).censor('coño, сука, sh1t, soy negro'));`;
    expect(run(process.execPath, [`--input-type=${type}`, '-e', script])).toBe(
      '****, ****, ****, soy negro\n',
    );
  });

  test.each(['lite.js', 'lite.cjs'])('%s imports nothing, and is under 120 kB gzipped', (file) => {
    const code = readFileSync(join(installed, 'dist', file), 'utf8');
    expect(code).not.toMatch(/\bfrom ?["']\.|\brequire\(/);
    expect(gzipSync(code).length).toBeLessThan(120_000);
  });

  test('holds no pack in its main file', () => {
    expect(readFileSync(join(installed, 'dist/index.js'), 'utf8')).not.toMatch(/gilipoll|connard|hurens/);
  });

  test('needs nothing but the language, so it runs in a browser', () => {
    const module = { exports: {} };
    runInNewContext(readFileSync(join(installed, 'dist/index.cjs'), 'utf8'), { module });
    expect(module.exports.createFilter({ words: ['дурак'] }).censor('ⓕⓤⓒⓚ дурак ok')).toBe('**** ***** ok');
    expect(readFileSync(join(installed, 'dist/index.js'), 'utf8')).not.toMatch(/^import /m);
  });

  test('runs with npx', () => {
    const output = execFileSync('npx', ['--offline', '@profanity/filter-engine'], {
      cwd: project,
      input: 'hi\noh sh1t\n',
      encoding: 'utf8',
    });
    expect(output).toBe('2:oh sh1t\n');
  });
});

describe('the recipes, as the docs print them', () => {
  const codeUnder = (file, heading) =>
    readFileSync(join(installed, file), 'utf8')
      .split(`# ${heading}\n`)[1]
      .match(/```js\n(.*?)```/s)[1];
  /** A recipe states each line that it prints in a comment after `console.log`. */
  const printedBy = (code) => [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, line]) => `${line}\n`);

  beforeAll(() => {
    const zod = dirname(createRequire(import.meta.url).resolve('zod/package.json'));
    symlinkSync(zod, join(project, 'node_modules/zod'), 'junction');
    writeFileSync(join(project, 'dutch.txt'), 'de\nhet\neen\nwat\nvan\nboom\neikel\nklootzak\n');
  });

  test.each([
    ['README.md', 'A form field, with zod'],
    ['README.md', 'A name at sign-up'],
    ['README.md', 'A stream'],
    ['LANGUAGES.md', 'A pack of your own'],
  ])('%s: %s', (file, heading) => {
    const code = codeUnder(file, heading);
    expect(printedBy(code)).not.toEqual([]);
    expect(run(process.execPath, ['--input-type=module', '-e', code])).toBe(printedBy(code).join(''));
  });
});

describe('the command', () => {
  beforeAll(() => {
    writeFileSync(join(project, 'a.txt'), 'fine\nzorb\n');
    writeFileSync(join(project, 'b.txt'), 'free nitro\nshit\n');
    writeFileSync(join(project, 'words.txt'), '\ufeff# Scams\r\n\r\n free nitro \r\nzorb', 'utf16le');
    writeFileSync(join(project, 'allowed.txt'), 'shit\n');
    writeFileSync(join(project, 'row.txt'), 'zorb, free nitro\n');
  });

  const command = (input, ...args) => {
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [join(installed, 'dist/cli.js'), ...args],
      { input, encoding: 'utf8', cwd: project },
    );
    return { status, stdout, stderr };
  };

  test.each([
    ['fine\n', [], 1, ''],
    ['', [], 1, ''],
    ['shit', ['-q'], 0, ''],
    ['a\r\nshit b\r\n', ['--censor'], 0, 'a\r\n**** b\r\n'],
    [
      'damn\nshit\nzorb',
      ['--min-severity', 'mild', '--allow', 'shit', '--word', 'zorb'],
      0,
      '1:damn\n3:zorb\n',
    ],
    ['shit\nkys', ['--category', 'harm'], 0, '2:kys\n'],
    ['shit', ['--no-built-in'], 1, ''],
    ['fine\n', ['--censor'], 0, 'fine\n'],
    ['4,ass,hole\n', ['--mask', '#'], 0, '4,###,####\n'],
    ['', ['b.txt'], 0, '2:shit\n'],
    ['', ['a.txt'], 1, ''],
    ['kys', ['b.txt', '-'], 0, 'b.txt:2:shit\n-:1:kys\n'],
    [
      '',
      ['a.txt', 'b.txt', '--words-file', 'words.txt', '--allow-file', 'allowed.txt'],
      0,
      'a.txt:2:zorb\nb.txt:1:free nitro\n',
    ],
    ['soy negro\ncoño', ['--language', 'es'], 0, '2:coño\n'],
    [
      'Scunthorpe',
      ['--explain'],
      1,
      '1:Scunthorpe: spared "cunt" (safe-word). It is an ordinary word or name, or part of one.\n',
    ],
    [
      '\nshit',
      ['--explain'],
      0,
      '2:shit: matched "shit" (exact-spelling). It is a listed word, spelled plainly.\n',
    ],
  ])('on %j with %j', (input, args, status, stdout) => {
    expect(command(input, ...args)).toEqual({ status, stdout, stderr: '' });
  });

  test('prints matches as JSON', () => {
    expect(JSON.parse(command('\noh sh1t', '--json').stdout)).toMatchObject({
      line: 2,
      typed: 'sh1t',
      word: 'shit',
      start: 3,
    });
  });

  test.each([
    ['', ['--loud'], "Unknown option '--loud'"],
    ['', ['--explain', '--censor'], 'Choose one of --censor and --explain'],
    ['', ['--language', 'nl'], 'no language pack "nl"'],
    ['', ['missing.txt'], 'missing.txt: There is no such file.'],
    ['', ['node_modules'], 'node_modules: It is a folder.'],
    ['', ['--words-file', 'row.txt'], 'row.txt: Line 1 holds a comma'],
    ['', ['--min-severity', 'high'], 'one of mild, strong, severe'],
    ['x'.repeat(1_000_001), [], 'Line 1 is longer than the limit'],
  ])('exits with 2 on error %#', (input, args, message) => {
    expect(command(input, ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
