import { defineConfig } from 'vitest/config';
import { shared } from '../../vitest.config';

export default defineConfig({
  test: { ...shared, include: ['tests/product/start.check.ts'], testTimeout: 120_000 },
});
