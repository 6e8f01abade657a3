import type { Locator } from '@playwright/test';
import { connectMock } from 'parapet-console/mock';
import { test as base, expect } from 'parapet-console/playwright';
import { runFront, runParapet } from './server';
import { journeyWorld, START, type World } from './world';

export { expect };

// Chromium logs every error status and lost socket; the journal is the judge of those.
const NETWORK_NOISE = /^Failed to load resource|^WebSocket connection to/;

interface Fixtures {
  expectedErrors: RegExp[];
  world: World;
  drawer: Locator;
}

export const test = base.extend<Fixtures, { servers: { mockUrl: string; consoleUrl: string } }>({
  worldOptions: { now: START },

  servers: [
    async ({ browserName: _ }, use) => {
      const mock = await runParapet('mock', '--quiet');
      const front = await runFront(mock.url);
      await use({ mockUrl: mock.url, consoleUrl: (front ?? mock).url });
      await front?.stop();
      await mock.stop();
    },
    { scope: 'worker' },
  ],

  mock: [({ servers }, use) => use(connectMock(servers.mockUrl)), { scope: 'worker' }],
  baseURL: ({ servers }, use) => use(servers.consoleUrl),

  /** Push a pattern here for each browser error that the test causes on purpose. */
  expectedErrors: async ({ context }, use) => {
    const expected = [NETWORK_NOISE];
    const errors = [];
    context.on('weberror', (event) => errors.push(String(event.error().stack)));
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(expected);
    const unexpected = errors.filter((text) => !expected.some((pattern) => pattern.test(text)));
    expect(unexpected, 'unexpected browser errors').toEqual([]);
  },

  world: async ({ world: kit, page, baseURL, expectedErrors: _ }, use, testInfo) => {
    const world = journeyWorld(kit, page, baseURL);
    await use(world);

    const { calls } = await world.control('GET', '/journal');
    testInfo.annotations.push({ type: 'operations', description: Object.keys(calls).join(' ') });
    // The package's fixture checks the world that it made.
    if (world.id !== kit.id) await world.assertClean().finally(world.close);
  },

  drawer: ({ page }, use) => use(page.getByRole('dialog', { name: 'Detail profile' })),
});
