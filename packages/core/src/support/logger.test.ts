import { expect, test } from 'vitest';
import { createLogger } from './logger';

test('an error is logged without the request or row that it carries', () => {
  let output = '';
  const logger = createLogger('info', { write: (line) => (output += line) });
  const err = Object.assign(new Error('Missing Permissions'), {
    code: 50013,
    requestBody: { json: 'private words' },
  });
  logger.error({ err, message: { content: 'private words' }, token: 'private words' }, 'Failed');
  expect(JSON.parse(output).err).toMatchObject({ message: 'Missing Permissions', code: '50013' });
  expect(output).not.toContain('private words');
});
