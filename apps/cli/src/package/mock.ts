import { startMock as start, type MockOptions, type RunningMock } from '@parapet/mock-platform';
import { consoleDir, panelDir } from '../running';

export type { MockOptions, RunningMock };

/** Starts a mock platform, with the console, on a free port of 127.0.0.1 unless told otherwise. */
export const startMock = (options?: MockOptions): Promise<RunningMock> =>
  start({ consoleDir, panelDir, ...options });
