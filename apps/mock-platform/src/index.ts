import { listen } from '@parapet/platform-server/server';
import { buildApp, type MockOptions } from './app';

export type { MockOptions };
export type * from './control/types';
export { nearestOperation } from './data/scenarios/mistakes';
export { publishedScenarioSchema } from './data/scenarios/published-schema';
export { folderWarnings, listScenarios } from './shipped-scenarios';

export interface RunningMock {
  url: string;
  close: () => Promise<void>;
}

export async function startMock(options: MockOptions = {}): Promise<RunningMock> {
  return listen(await buildApp(options), options);
}
