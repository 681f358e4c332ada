import { LANGUAGE_CODES, loadPacks } from '@bleep/core';
import { createFilter } from '@profanity/filter-engine';
import { describe, expect, test } from 'vitest';
import { TRANSLATIONS, translationFor } from '.';

const { en, pt, pl, ru, tr, de } = TRANSLATIONS;
const filter = createFilter({ languages: await loadPacks(LANGUAGE_CODES), minSeverity: 'mild' });

describe.each(Object.entries(TRANSLATIONS))('%s', (_, t) => {
  test('fits what Discord allows', () => {
    const limits = [
      [t.report.command, 32],
      [t.standInNickname, 32],
      [t.feedback.title, 45],
      [t.feedback.stored, 100],
      [t.warnings.description, 100],
      [t.erasure.button, 80],
      [t.notice.blocked, 150],
    ];
    expect(limits.filter(([text, most]) => text.length > most)).toEqual([]);
  });

  test('gives names that the filter leaves alone', () => {
    expect([t.standInNickname, t.repost.author].flatMap(filter.scanName)).toEqual([]);
  });
});

test('counts in each language’s own plurals', () => {
  expect([1, 2, 5, 22].map(pl.strikes)).toEqual([
    '1 ostrzeżenie',
    '2 ostrzeżenia',
    '5 ostrzeżeń',
    '22 ostrzeżenia',
  ]);
  expect([21, 3, 11].map(ru.strikes)).toEqual(['21 предупреждение', '3 предупреждения', '11 предупреждений']);
  expect([0, 1, 1000].map(en.strikes)).toEqual(['0 strikes', '1 strike', '1,000 strikes']);
});

test('gives a duration in the largest unit that divides it', () => {
  expect([1, 90, 120, 2880].map(en.warnings.timeout).map((text) => text.slice(13))).toEqual([
    '1 minute',
    '90 minutes',
    '2 hours',
    '2 days',
  ]);
  expect(pt.notice.timeout(60)).toBe('Você está de castigo por 1 hora.');
  expect(pl.notice.timeout(5)).toBe('Masz przerwę: 5 minut.');
});

test.each([
  ['auto', ['pt-BR', 'de'], pt],
  ['auto', ['en-GB', 'de'], en],
  ['auto', ['ja', 'de'], de],
  ['auto', ['ja', null], en],
  [undefined, ['tr'], tr],
  ['pl', ['pt-BR'], pl],
  ['en', ['pt-BR'], en],
])('chooses a language for %s and the locales %j', (chosen, locales, expected) => {
  expect(translationFor(chosen, ...locales)).toBe(expected);
});
