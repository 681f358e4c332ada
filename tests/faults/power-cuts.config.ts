import { defineConfig } from 'vitest/config';
import { shared } from '../../vitest.config';

export default defineConfig({
  test: { ...shared, include: ['tests/faults/power-cuts.check.ts'], testTimeout: 600_000 },
});
