import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import { findBrowser, findFirefox } from './tools/setup/browser.mjs';

const chromium = () => ({
  permissions: ['clipboard-read', 'clipboard-write'],
  launchOptions: { executablePath: findBrowser() },
});

// The Firefox that people install, over WebDriver BiDi. From 1.65 on, Playwright sends a command
// that Firefox 157 does not know yet.
const firefox = () => ({
  browserName: 'firefox' as const,
  channel: 'moz-firefox',
  launchOptions: {
    executablePath: findFirefox(),
    downloadsPath: resolve('test-results/firefox-downloads'),
    firefoxUserPrefs: { 'dom.events.testing.asyncClipboard': true },
  },
});

export default defineConfig({
  testDir: 'apps/console/e2e',
  // The journeys import the package's fixtures as built, which need no compiling.
  build: { external: ['**/dist/lib/*'] },
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Limits for a stuck test, not for speed: that is the benchmarks' business.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: [['list'], ['./apps/console/e2e/support/operations-reporter.ts']],
  use: {
    viewport: { width: 1520, height: 900 },
    locale: 'en-GB',
    // Unlike any console time zone in the scenarios, so that a browser-local time shows up.
    timezoneId: 'America/Denver',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    ...(process.env.PARAPET_E2E_BROWSER === 'firefox' ? firefox() : chromium()),
  },
});
