import {
  test as base,
  type Page,
  type PlaywrightTestArgs,
  type PlaywrightTestOptions,
  type PlaywrightWorkerArgs,
  type PlaywrightWorkerOptions,
  type TestType,
} from '@playwright/test';
import { provideMock, provideWorld } from '../kit/fixtures';
import type {
  MockConnection,
  MockFixtureOptions,
  Scenario,
  Session,
  World,
  WorldFixtureOptions,
} from './mock';

export { expect } from '@playwright/test';

export interface BrowserSession extends Session {
  /** Signs a browser in as this person, and goes to a page. The test's own `page` by default. */
  open: (path?: string, page?: Page) => Promise<void>;
}

export interface BrowserWorld extends Omit<World, 'signIn'>, BrowserSession {
  signIn: (...given: Parameters<World['signIn']>) => Promise<BrowserSession>;
}

/** Joins a world to a page. `baseURL` is where the frontend is, if the mock does not serve it. */
export function withBrowser(world: World, page: Page, baseURL: string = world.url): BrowserWorld {
  const opener = ({ signInUrl }: Session): BrowserSession['open'] =>
    async function open(path = '/', tab = page) {
      const { origin, host } = new URL(baseURL);
      if (origin === world.url) return void (await tab.goto(signInUrl(path)));
      // No mock route exists behind another server, so the cookies are fetched on its behalf.
      await tab.request.get(signInUrl(), {
        headers: { 'x-forwarded-host': host },
        maxRedirects: 0,
      });
      await tab.goto(new URL(path, baseURL).href);
    };
  return {
    ...world,
    open: opener(world),
    async signIn(...given) {
      const session = await world.signIn(...given);
      return { ...session, open: opener(session) };
    },
    async advance(ms) {
      // The browser goes first: the world announces its new time, which must not be added to again.
      await page.clock.fastForward(ms);
      return world.advance(ms);
    },
  };
}

export interface Fixtures {
  /** The test's own world. Its `advance` moves the browser's clock too. */
  world: BrowserWorld;
  /** A scenario's name, or its fields. */
  scenario: string | Scenario | undefined;
  worldOptions: WorldFixtureOptions;
}

export interface WorkerFixtures {
  /** One for each worker. */
  mock: MockConnection;
  mockOptions: MockFixtureOptions;
}

/** Playwright's `test`, with a world for each test. Change an option with `test.use`. */
export const test: TestType<
  PlaywrightTestArgs & PlaywrightTestOptions & Fixtures,
  PlaywrightWorkerArgs & PlaywrightWorkerOptions & WorkerFixtures
> = base.extend<Fixtures, WorkerFixtures>({
  mockOptions: [{}, { option: true, scope: 'worker' }],
  mock: [({ mockOptions }, use) => provideMock(mockOptions, use), { scope: 'worker' }],
  baseURL: ({ baseURL, mock }, use) => use(baseURL ?? mock.url),
  scenario: [undefined, { option: true }],
  worldOptions: [{}, { option: true }],
  world: ({ mock, scenario, worldOptions, page, baseURL }, use) =>
    provideWorld(mock, { scenario, ...worldOptions }, async (world) => {
      await page.clock.install({ time: (await world.info()).now });
      await use(withBrowser(world, page, baseURL));
    }),
});
