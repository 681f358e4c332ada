import { defineConfig } from 'vitest/config';
import { shared } from '../../vitest.config';

export default defineConfig({
  test: { ...shared, include: ['tests/product/installed.check.ts'], testTimeout: 900_000 },
});
