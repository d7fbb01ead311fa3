import { defineConfig } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from './scripts/browser.js';
import { SCHOOL_FLAGS } from './test/e2e/support/server.js';

export default defineConfig({
  testDir: 'test',
  testMatch: '**/*.spec.js',
  workers: 2,
  fullyParallel: true,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    locale: 'en-GB',
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    // Filling the offline cache is slow, so the specs about it ask for it.
    serviceWorkers: 'block',
    // Every step and message, and a picture of the end. `--trace on` adds the page at each step.
    trace: { mode: 'retain-on-failure', snapshots: false, screenshots: false, sources: false },
    screenshot: 'only-on-failure',
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: await findBrowser(), args: [...QUIET_FLAGS, ...SCHOOL_FLAGS] },
  },
});
