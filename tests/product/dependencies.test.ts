import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { REPOSITORY } from '../support/product';

const read = (...path: string[]) => readFileSync(join(REPOSITORY, ...path), 'utf8');
const manifest = (folder: string) => JSON.parse(read(folder, 'package.json'));

/** By parsing: TypeScript's quick scanner takes a backtick in a regular expression for a template, and misses the rest. */
function importsOf(source: string): string[] {
  const found: string[] = [];
  (function visit(node) {
    const isDynamic = ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
    const specifier = isDynamic ? node.arguments[0] : node.moduleSpecifier;
    if (specifier && ts.isStringLiteral(specifier)) found.push(specifier.text);
    ts.forEachChild(node, visit);
  })(ts.createSourceFile('bundle.js', source, ts.ScriptTarget.Latest));
  return found;
}

function importedPackages(folder: string): string[] {
  return readdirSync(join(REPOSITORY, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.js'))
    .flatMap((file) => importsOf(read(folder, file)))
    .filter((name) => !name.startsWith('.') && !isBuiltin(name))
    .map((name) => name.split('/', name.startsWith('@') ? 2 : 1).join('/'));
}

// An installed Bleep has the root's dependencies and no others, but a checkout would hide a missing one.
describe("the root package's dependencies", () => {
  const { dependencies } = manifest('.');

  it('are exactly what the bundles import', () => {
    const imported = new Set(['dist/cli', 'dist/web/server'].flatMap(importedPackages));
    // discord.js tries to load this add-on, and does without it.
    imported.delete('zlib-sync');
    expect(Object.keys(dependencies).sort()).toEqual([...imported].sort());
  });

  it('have the versions that the workspaces are tested with', () => {
    const workspaces = ['cli', 'packages/core', 'packages/bot', 'packages/web', 'packages/sandbox'];
    for (const workspace of workspaces) {
      const common = Object.entries(manifest(workspace).dependencies ?? {}).filter(
        ([name]) => name in dependencies,
      );
      expect(dependencies, workspace).toMatchObject(Object.fromEntries(common));
    }
  });
});
