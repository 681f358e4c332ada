import { Refusal, type Setting, truncate } from '@bleep/core';

/** Discord has no option for a list, so a subset is typed as text: by names or by labels, in any case. */
export function parseOption(setting: Setting, typed: unknown): unknown {
  // Discord sends no empty option.
  if (setting.kind === 'line' && String(typed).toLowerCase() === 'none') return '';
  if (setting.kind !== 'subset' || typeof typed !== 'string') return typed;
  const choices = Object.entries(setting.choices);
  const words = choices
    .reduce((text, [name, label]) => text.replaceAll(label.toLowerCase(), name), typed.toLowerCase())
    .split(/[\s,;&+]+/)
    .filter((word) => word && word !== 'and');
  if (words.join() === 'all') return Object.keys(setting.choices);
  if (words.join() === 'none') return [];

  const names = words.filter((word) => !setting.implied?.includes(word));
  const unknown = words.length ? names.find((name) => !Object.hasOwn(setting.choices, name)) : typed;
  if (unknown === undefined) return names;
  const known = choices.map(([name, label]) => `${label} (${name})`).join(', ');
  throw new Refusal(
    'invalid',
    `“${truncate(unknown, 40)}” is not one of the ${setting.label.toLowerCase()}. Type all, none, or some of ${known}.`,
  );
}
