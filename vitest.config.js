import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { chromiumPath, launchOptions, NO_BROWSER } from './test/support/browser.ts';

// x.test.ts runs in Node, x.browser.test.ts in Chromium, and x.portable.test.ts in both.
const node = {
  extends: true,
  test: { name: 'node', include: ['test/**/*.test.ts'], exclude: ['**/*.browser.test.ts', '**/node_modules/**'] },
};

const chromium = {
  extends: true,
  optimizeDeps: { include: ['@assemblyscript/loader', 'comlink', 'fast-check'] },
  test: {
    name: 'chromium',
    include: ['test/**/*.{browser,portable}.test.ts'],
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: playwright({ launchOptions }),
      instances: [{ browser: 'chromium' }],
    },
  },
};

if (!chromiumPath) console.warn(NO_BROWSER);

export default defineConfig({
  cacheDir: 'build/vite',
  test: { testTimeout: 120_000, hookTimeout: 120_000, projects: chromiumPath ? [node, chromium] : [node] },
});
