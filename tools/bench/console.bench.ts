import { startMock } from '@parapet/mock-platform';
import { chromium } from '@playwright/test';
import { precompress } from '../build/compress';
import { buildFrontEnd } from '../build/front-end';
import { findBrowser } from '../setup/browser.mjs';
import { measureDrawers } from './console/drawers';
import { measureInteractions } from './console/interactions';
import { measureScale } from './console/scale';
import { measureShift } from './console/shift';
import { measureSorting } from './console/sorting';
import { measureStartUp } from './console/start-up';

process.env.NODE_ENV = 'production';
await buildFrontEnd('tools/bench/console/baseline');
await precompress('.cache/baseline/assets');
await buildFrontEnd('tools/bench/console/bare-table');

const mock = await startMock({ consoleDir: 'dist/console' });
const baseline = await startMock({ consoleDir: '.cache/baseline' });
const bareTable = await startMock({ consoleDir: '.cache/bare-table' });
const browser = await chromium.launch({ executablePath: findBrowser() });
const bench = { browser, url: mock.url };

const measures = {
  'start-up': () => measureStartUp(bench, baseline.url),
  sorting: () => measureSorting(bench, bareTable.url),
  interactions: () => measureInteractions(bench),
  scale: () => measureScale(bench),
  drawers: () => measureDrawers(bench),
  shift: () => measureShift(bench),
};
const only = process.env.PARAPET_BENCH_ONLY?.split(',');

try {
  console.log(`Chromium ${browser.version()}`);
  const rows = [];
  for (const [name, measure] of Object.entries(measures)) {
    if (only && !only.includes(name)) continue;
    const started = performance.now();
    rows.push(...(await measure()));
    console.log(`Measured ${name} in ${((performance.now() - started) / 1000).toFixed(0)} s`);
  }
  console.table(rows);
  if (rows.length === 0 || rows.some(({ result }) => result === 'MISSED')) process.exitCode = 1;
} finally {
  await Promise.all([browser.close(), mock.close(), baseline.close(), bareTable.close()]);
}
