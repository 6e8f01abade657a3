import type { MockOptions } from '@parapet/mock-platform';
import { startMock } from './start';
import type { MockConnection, World, WorldOptions } from './types';
import { connectMock } from './world';

export interface MockFixtureOptions extends MockOptions {
  /** The address of a mock that is already running. Without it, the fixture starts one. */
  url?: string;
}

export interface WorldFixtureOptions extends WorldOptions {
  /** `false` for a test that breaks the contract on purpose. */
  assertClean?: boolean;
}

type Use<Value> = (value: Value) => Promise<void>;

/** The mock at `url`, or else one that runs for as long as it is used. */
export async function provideMock(
  { url, ...options }: MockFixtureOptions,
  use: Use<MockConnection>,
) {
  const { scenario, seed, strict } = options;
  if (url !== undefined) return use(connectMock(url, { scenario, seed, strict }));
  const mock = await startMock({ strict: true, ...options });
  await use(mock);
  await mock.close();
}

/** A world for one test, which fails on a call that was unmatched or broke the contract. */
export async function provideWorld(
  mock: MockConnection,
  { assertClean = true, ...options }: WorldFixtureOptions,
  use: Use<World>,
) {
  const world = await mock.world(options);
  try {
    await use(world);
    if (assertClean) await world.assertClean();
  } finally {
    await world.close();
  }
}
