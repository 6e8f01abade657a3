import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell comes first: without the browser's own windows, tests run twice as fast.
const browserNames = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** @param {string} program */
export const findOnPath = (program) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, program))
    .find((file) => existsSync(file));

/**
 * The browser for Playwright's `executablePath`. With none, Playwright uses its own.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const chosen = process.env.PARAPET_CHROMIUM;
  if (!chosen) return browserNames.map(findOnPath).find(Boolean);
  if (existsSync(chosen)) return chosen;
  throw new Error(`PARAPET_CHROMIUM names ${chosen}, which does not exist.`);
}

export const findFirefox = () =>
  process.env.PARAPET_FIREFOX || ['firefox', 'firefox-esr'].map(findOnPath).find(Boolean);
