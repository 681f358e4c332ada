import { expect, test } from 'vitest';
import { z } from 'zod';
import { SETTING_OPTIONS } from '../commands';
import { SETTING_KEYS, SETTINGS, sameValue } from '.';

const accepted = (key, value) => SETTINGS[key].schema(z).parse(value);

test.each(SETTING_KEYS)(
  '%s accepts its default, and refers only to settings and values that exist',
  (key) => {
    const { default: initial, above = key, shownWhen = {} } = SETTINGS[key];
    expect(accepted(key, initial)).toEqual(initial);
    expect(SETTINGS[above]?.card).toBe(SETTINGS[key].card);
    for (const [other, values] of Object.entries(shownWhen)) {
      expect(SETTING_KEYS).toContain(other);
      expect(values.map((value) => accepted(other, value))).toEqual(values);
    }
  },
);

test("/swearaction stays within Discord's 25 options", () => {
  expect(SETTING_OPTIONS.length).toBeLessThanOrEqual(25);
});

test.each([
  [{ a: 'mild', b: 'off' }, { b: 'off', a: 'mild' }, true],
  [{ mild: { strikes: 1 } }, { mild: { strikes: 2 } }, false],
  [{ a: 'mild' }, { a: 'mild', b: 'off' }, false],
  [[{ strikes: 3 }], [{ strikes: 3 }], true],
  [['a', 'b'], ['b', 'a'], false],
  [null, [], false],
])('%j and %j are the same value: %s', (a, b, same) => {
  expect([sameValue(a, b), sameValue(b, a)]).toEqual([same, same]);
});
