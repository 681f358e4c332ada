import { readFileSync } from 'node:fs';
import { allLocales, type LocaleDefinition } from '@faker-js/faker';
import type { Corpus } from '../accuracy/corpus';

export const nameSet = (name: string, goal: Corpus['goal'], names: Iterable<string>): Corpus => ({
  name,
  goal,
  split: true,
  samples: Array.from(new Set(names), (text) => ({ text })),
});

/** Less its templates. */
const fromFaker = (listsOf: (locale: LocaleDefinition) => unknown[]) =>
  Object.values(allLocales)
    .flatMap((locale) => listsOf(locale).flat())
    .filter((name): name is string => typeof name === 'string' && !name.includes('{'));

export const nameSets = (): Corpus[] => [
  nameSet(
    'abusive names',
    'block',
    readFileSync(new URL('abusive.txt', import.meta.url), 'utf8').match(/^[^#\n].*/gm) ?? [],
  ),
  nameSet(
    'given names',
    'allow',
    fromFaker(({ person }) => Object.values(person?.first_name ?? {})),
  ),
  nameSet(
    'surnames',
    'allow',
    fromFaker(({ person }) => Object.values(person?.last_name ?? {})),
  ),
  nameSet(
    'places',
    'allow',
    fromFaker(({ location }) => [location?.city_name, location?.state, location?.county]),
  ),
];
