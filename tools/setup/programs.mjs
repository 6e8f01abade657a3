import { existsSync } from 'node:fs';
import { findBrowser, findFirefox, findOnPath } from './browser.mjs';
import { fail, run, runNode } from './run.mjs';

/** @param {string} name */
function installDebianPackage(name) {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return false;
  console.error(`Installing ${name}...`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  run('apt-get', ['update', '-qq'], options);
  return run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], options);
}

export async function ensureBrowser() {
  if (findBrowser()) return;
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return;
  if (['chromium-headless-shell', 'chromium'].some(installDebianPackage) && findBrowser()) return;
  if (runNode(['node_modules/@playwright/test/cli.js', 'install', 'chromium'])) return;
  fail('No browser could be installed. Install Chromium, or set PARAPET_CHROMIUM to its path.');
}

export function ensureNginx() {
  if (findOnPath('nginx') || installDebianPackage('nginx-light')) return;
  fail('The full suite needs nginx on the PATH. On Debian it is in /usr/sbin, from "nginx-light".');
}

export function ensureFirefox() {
  if (findFirefox() || installDebianPackage('firefox-esr')) return;
  fail('The full suite needs Firefox. Install it, or set PARAPET_FIREFOX to its path.');
}
