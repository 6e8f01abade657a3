import { startMock as start, type MockOptions, type RunningMock } from '@parapet/mock-platform';
import type { MockConnection, WorldOptions } from '../kit/types';
import { connectMock } from '../kit/world';
import { consoleDir, panelDir } from '../running';

export type { LivePush, PersonSeed, ScenarioObject } from '@parapet/mock-platform';
export { MockError } from '../kit/control';
export type { Api, Call } from '../kit/operation-types';
export type { Rule, Scenario } from '../kit/scenario-types';
export type { AddedRule, Session, World, WorldOptions } from '../kit/types';
export { connectMock, type MockConnection, type MockOptions, type RunningMock };

export interface Mock extends RunningMock, MockConnection {}

export interface MockFixtureOptions extends MockOptions {
  /** The address of a mock that is already running. Without it, the fixture starts one. */
  url?: string;
}

export interface WorldFixtureOptions extends WorldOptions {
  /** `false` for a test that breaks the contract on purpose. */
  assertClean?: boolean;
}

/** Starts a mock platform, with the console, on a free port of 127.0.0.1 unless told otherwise. */
export async function startMock(options: MockOptions = {}): Promise<Mock> {
  const running = await start({ consoleDir, panelDir, ...options });
  const { scenario, strict } = options;
  return { ...connectMock(running.url, { scenario, strict }), ...running };
}
