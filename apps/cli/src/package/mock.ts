export type {
  LivePush,
  MockOptions,
  PersonSeed,
  RunningMock,
  ScenarioObject,
} from '@parapet/mock-platform';
export { MockError } from '../kit/control';
export type { MockFixtureOptions, WorldFixtureOptions } from '../kit/fixtures';
export type { Api, Call } from '../kit/operation-types';
export type { Rule, Scenario } from '../kit/scenario-types';
export { startMock, type Mock } from '../kit/start';
export type { AddedRule, MockConnection, Session, World, WorldOptions } from '../kit/types';
export { connectMock } from '../kit/world';
