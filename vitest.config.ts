import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    include: ['{app,lib,e2e}/**/*.test.{ts,tsx}'],
    exclude: ['e2e/fixtures/**', '**/node_modules/**'],
    globalSetup: 'e2e/real-python.ts',
    maxWorkers: '100%',
    // Files share their workers, or each would load the engine anew. None mocks a module.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
