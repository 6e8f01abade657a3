import { test as base, type TestAPI } from 'vitest';
import { provideMock, provideWorld } from '../kit/fixtures';
import type {
  MockConnection,
  MockFixtureOptions,
  Scenario,
  World,
  WorldFixtureOptions,
} from './mock';

export { expect } from 'vitest';

export interface Fixtures {
  /** The test's own world. */
  world: World;
  /** A scenario's name, or its fields. */
  scenario: string | Scenario | undefined;
  worldOptions: WorldFixtureOptions;
  /** One for each test file. */
  mock: MockConnection;
  mockOptions: MockFixtureOptions;
}

/** Vitest's `test`, with a world for each test. Change an option with `test.override`. */
export const test: TestAPI<Fixtures> = base.extend<Fixtures>({
  mockOptions: [{}, { scope: 'file' }],
  mock: [({ mockOptions }, use) => provideMock(mockOptions, use), { scope: 'file' }],
  scenario: undefined,
  worldOptions: {},
  world: ({ mock, scenario, worldOptions }, use) =>
    provideWorld(mock, { scenario, ...worldOptions }, use),
});
