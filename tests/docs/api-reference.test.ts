// The tables of docs/api.md follow from those of the settings and the operations. `npm run docs` rewrites them.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { SETTINGS } from '@bleep/core/shared';
import { expect, test } from 'vitest';
import { fillBlock, markdownTable } from '../../benchmarks/results';
import { SECTIONS } from '../../packages/web/server/operations';

const PAGE = fileURLToPath(new URL('../../docs/api.md', import.meta.url));

const code = (text) => `\`${text}\``;

function describeRequest({ route, body, input, readOnly, withoutBot, doc }) {
  const names = Object.keys(input.shape ?? {}).filter((name) => !route.includes(`:${name}`));
  const isJson = body === 'json' || body === 'list';
  return [
    body === 'file' && 'A file as the body',
    names.length &&
      (isJson ? code(`{ ${names.join(', ')} }`) : names.map((name) => code(`?${name}=`)).join(', ')),
    doc.note,
    readOnly && 'Changes nothing',
    withoutBot && 'Also for a server without the bot',
  ]
    .filter(Boolean)
    .join('. ');
}

const routeTable = (operations) =>
  markdownTable(
    ['Route', 'For', 'Request', 'Answer'],
    Object.values(operations)
      .filter(({ route }) => route)
      .map((one) => [
        code(one.route.replace(':id', '{id}').replace(':list', '{name}')),
        `${one.access}s`,
        describeRequest(one),
        one.doc.answer ?? '',
      ]),
  );

const settingsTable = markdownTable(
  ['Setting', 'In the dashboard', 'Values', 'Default'],
  Object.entries(SETTINGS).map(([key, { label, values, note, default: initial }]) => [
    code(key),
    label,
    note ? `${values}; ${note}` : values,
    code(JSON.stringify(initial)),
  ]),
);

test('docs/api.md lists every route and setting as they are (if not, run "npm run docs")', async () => {
  const blocks = [
    ['settings', settingsTable],
    ...Object.entries(SECTIONS).map(([name, operations]) => [`routes:${name}`, routeTable(operations)]),
  ];
  const page = readFileSync(PAGE, 'utf8');
  for (const [name] of blocks) expect(page).toContain(`<!-- ${name} -->`);
  await expect(blocks.reduce((text, block) => fillBlock(text, ...block), page)).toMatchFileSnapshot(PAGE);
});
