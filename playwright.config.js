import { defineConfig } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from './scripts/browser.js';

export default defineConfig({
  testDir: 'test',
  testMatch: '**/*.spec.js',
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only when it is repeated is reported as flaky.
  retries: process.env.CI ? 2 : 0,
  reporter: 'list',
  use: {
    locale: 'en-GB',
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: await findBrowser(), args: QUIET_FLAGS },
  },
});
