import { load, writeGenerated } from '../files';

const confusables: Record<string, string> = load('unhomoglyph/data.json');
const groups = new Map<string, string>();

for (const [character, prototype] of Object.entries(confusables)) {
  const letter = prototype.replace(/\p{M}/gu, '').toLowerCase();
  // The engine folds ASCII, accents and styled alphabets by itself.
  if (!/^[a-z]$/.test(letter) || /^[ -~]/.test(character.normalize('NFKD')) || [...character].length > 1)
    continue;
  // Unicode files every upright stroke under "l".
  for (const reading of prototype === 'l' ? 'il' : letter)
    groups.set(reading, (groups.get(reading) ?? reading) + character);
}

const table = [...groups.values()].sort().join(' ');
writeGenerated(
  'filter-engine/src/normalize/confusables.generated.ts',
  "From Unicode's confusables.txt 13.0, by way of unhomoglyph.",
  `export const CONFUSABLES: string = ${JSON.stringify(table)};`,
);
