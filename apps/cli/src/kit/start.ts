import { startMock as start, type MockOptions, type RunningMock } from '@parapet/mock-platform';
import { consoleDir, panelDir } from '../running';
import type { MockConnection } from './types';
import { connectMock } from './world';

export interface Mock extends RunningMock, MockConnection {}

/** Starts a mock platform, with the console, on a free port of 127.0.0.1 unless told otherwise. */
export async function startMock(options: MockOptions = {}): Promise<Mock> {
  const running = await start({ consoleDir, panelDir, ...options });
  const { scenario, strict } = options;
  return { ...connectMock(running.url, { scenario, strict }), ...running };
}
