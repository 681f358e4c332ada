import { defineConfig } from 'vitest/config';
import { shared } from '../../vitest.config';

export default defineConfig({
  test: { ...shared, include: ['tests/faults/*.check.ts'], testTimeout: 600_000 },
});
