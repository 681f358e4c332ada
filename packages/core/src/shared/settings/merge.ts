import { hasParts, SETTINGS, type SettingKey, sameValue } from '.';

export const CLASH = Symbol('clash');

const isSet = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

/** A three-way merge of two edits of one setting. Lists merge by item, and levels and responses by part. */
function createMerge(key: SettingKey, onClash: (mine: unknown, theirs: unknown) => unknown) {
  const setting = SETTINGS[key];
  const order = setting.kind === 'subset' ? Object.keys(setting.choices) : undefined;
  return function merge(base: unknown, mine: unknown, theirs: unknown): unknown {
    if (sameValue(theirs, base) || sameValue(theirs, mine)) return mine;
    if (sameValue(mine, base)) return theirs;
    if (isSet(base) && isSet(mine) && isSet(theirs)) {
      const isChosen = (item: string) =>
        (mine.includes(item) === base.includes(item) ? theirs : mine).includes(item);
      return (order ?? [...new Set([...mine, ...theirs])].sort()).filter(isChosen);
    }
    if (!hasParts(base) || !hasParts(mine) || !hasParts(theirs)) return onClash(mine, theirs);
    const parts = Object.keys({ ...mine, ...theirs })
      .map((name) => [name, merge(base[name], mine[name], theirs[name])])
      .filter(([, part]) => part !== undefined);
    return parts.some(([, part]) => part === CLASH) ? CLASH : Object.fromEntries(parts);
  };
}

/** Both edits were made from `base`. It gives `CLASH` when they changed the same thing, each in another way. */
export const mergeSetting = (key: SettingKey, base: unknown, mine: unknown, theirs: unknown) =>
  createMerge(key, () => CLASH)(base, mine, theirs);

/** The same merge, in which `side` wins where the two clash, and only there. */
export const resolveSetting = (key: SettingKey, side: 'mine' | 'theirs') =>
  createMerge(key, (mine, theirs) => (side === 'mine' ? mine : theirs));

/** Takes back a change, as far as the setting `now` still is as that change left it. */
export const revertSetting = (key: SettingKey, from: unknown, to: unknown, now: unknown) =>
  createMerge(key, (_, later) => later)(to, from, now);
