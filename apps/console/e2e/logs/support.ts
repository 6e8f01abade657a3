import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openWorkspace } from '../../../cli/test/open-workspace';
import { test as base, expect } from '../support/test';

export { expect };

/** The log platform on a workspace of its own, and this test's browser on it. */
class Logs {
  /** For the files that a test writes. */
  folder = mkdtempSync(join(tmpdir(), 'parapet-'));
  workspace = join(this.folder, 'workspace');
  /** See `openWorkspace`: its `url`, `get` and `call`. */
  server;

  constructor(private readonly page) {}

  /** Runs `parapet open` with these arguments, waits for its import, and signs the browser in. */
  async start(...args) {
    await this.server?.stop();
    this.server = await openWorkspace(this.workspace, args);
    await this.page.goto(this.server.link);
  }

  /** Opens a page of the console. */
  visit(path) {
    return this.page.goto(this.server.url + path);
  }

  /** Runs another command on the same workspace, and gives what it printed. */
  run(...args) {
    const command = ['dist/cli.js', ...args, '--workspace', this.workspace];
    return execFileSync(process.execPath, command, { encoding: 'utf8' });
  }
}

export const test = base.extend({
  // No mock is started for these journeys.
  baseURL: ({ browserName: _ }, use) => use(undefined),

  logs: async ({ page, expectedErrors: _ }, use) => {
    const logs = new Logs(page);
    await use(logs);
    await page.close();
    await logs.server?.stop();
    rmSync(logs.folder, { recursive: true, force: true });
  },
});
