import { test as base, expect, type Locator } from '@playwright/test';
import { runFront, runParapet } from './server';
import { START, World } from './world';

export { expect };

// Chromium logs every error status and lost socket; the journal is the judge of those.
const NETWORK_NOISE = /^Failed to load resource|^WebSocket connection to/;

interface Fixtures {
  scenario: string | object;
  expectedErrors: RegExp[];
  world: World;
  drawer: Locator;
}

export const test = base.extend<Fixtures, { servers: { mockUrl: string; consoleUrl: string } }>({
  /** A scenario's name, or an inline scenario that extends `default`. Set it with `test.use`. */
  scenario: ['default', { option: true }],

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

  world: async ({ servers, scenario, page, context, expectedErrors: _ }, use, testInfo) => {
    const world = new World(servers.mockUrl, servers.consoleUrl, page);
    await world.create(scenario);
    await context.clock.install({ time: START });
    await use(world);

    const { calls, problems } = await world.control('GET', '/journal');
    await world.control('DELETE', '');
    testInfo.annotations.push({ type: 'operations', description: Object.keys(calls).join(' ') });
    expect(problems, 'calls that match no operation or break the contract').toEqual([]);
  },

  drawer: ({ page }, use) => use(page.getByRole('dialog', { name: 'Detail profile' })),
});
