import { defineConfig } from 'vitest/config';
import base from '../vitest.config.js';

// These start the real runtime, whose timing suffers when they share the cores.
export default defineConfig({
  ...base,
  test: { ...base.test, include: ['{lib,e2e}/**/*.slow.ts'], fileParallelism: false },
});
