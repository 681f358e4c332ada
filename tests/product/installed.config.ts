import { defineConfig } from 'vitest/config';
import base from '../../vitest.config';

export default defineConfig({
  test: { ...base.test, include: ['tests/product/installed.check.ts'], testTimeout: 900_000 },
});
