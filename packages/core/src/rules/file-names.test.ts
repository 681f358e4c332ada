import { expect, test } from 'vitest';
import { withoutMachineNames } from './file-names';

test.each([
  'GUiZPyRIITk3fUX.jpg',
  'Fu2kXq9.png',
  'dQw4w9WgXcQ.webm',
  'sh1t9k2m4x7q1.jpeg',
  'Gk_fUcKXoAA3t9z.jpg',
])('%s is made by a machine', (name) => expect(withoutMachineNames(name)).toMatch(/^ \.\w+$/));

test.each([
  'fuck.png',
  'fuck_you_2024.jpg',
  'FuckYou.gif',
  'sh1t-happens.mp4',
  'ThisIsMyBigFatCat.png',
  'IMG_2041.jpg',
])('%s is kept', (name) => expect(withoutMachineNames(name)).toBe(name));
