import { hasParts, SETTINGS, type SettingKey, sameValue } from '.';

export const CLASH = Symbol('clash');

const isSet = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

function merge(base: unknown, mine: unknown, theirs: unknown, order?: string[]): unknown {
  if (sameValue(theirs, base) || sameValue(theirs, mine)) return mine;
  if (sameValue(mine, base)) return theirs;
  if (isSet(base) && isSet(mine) && isSet(theirs)) {
    const isChosen = (item: string) =>
      (mine.includes(item) === base.includes(item) ? theirs : mine).includes(item);
    return (order ?? [...new Set([...mine, ...theirs])].sort()).filter(isChosen);
  }
  if (!hasParts(base) || !hasParts(mine) || !hasParts(theirs)) return CLASH;
  const parts = Object.keys({ ...mine, ...theirs })
    .map((name) => [name, merge(base[name], mine[name], theirs[name])])
    .filter(([, part]) => part !== undefined);
  return parts.some(([, part]) => part === CLASH) ? CLASH : Object.fromEntries(parts);
}

/**
 * A three-way merge of two edits of one setting, both made from `base`. Lists merge by item, and levels and
 * responses by part. It gives `CLASH` when both changed the same thing, each in another way.
 */
export function mergeSetting(key: SettingKey, base: unknown, mine: unknown, theirs: unknown): unknown {
  const setting = SETTINGS[key];
  return merge(base, mine, theirs, setting.kind === 'subset' ? Object.keys(setting.choices) : undefined);
}
