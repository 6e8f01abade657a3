import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { createClient } from '@parapet/api-contract';
import type { Browser } from '@playwright/test';
import { installProbe, type Filled } from '../console/probe';

const TOKEN = 'the-token-of-the-benchmark';
const BLANK: Filled = { scope: 'body:not(:has(tbody tr))', selector: 'h1' };

export type OpenQueue = Awaited<ReturnType<typeof openQueue>>;

/** Runs the built `parapet open`, and signs a tab in to it. */
export async function openQueue(browser: Browser, workspace: string) {
  const server = spawn(
    process.execPath,
    ['dist/cli.js', 'open', '--workspace', workspace, '--port', '0'],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
      env: { ...process.env, PARAPET_TOKEN: TOKEN },
    },
  );
  const closed = once(server, 'close');
  const link = await new Promise<string>((found, failed) => {
    createInterface({ input: server.stdout }).on('line', (line) => {
      const [address] = /http:\/\/\S+/.exec(line) ?? [];
      if (address) found(address);
    });
    void closed.then(() => failed(new Error('parapet open ended before it served.')));
  });
  const { origin } = new URL(link);
  const viewport = { width: 1520, height: 900 };
  const context = await browser.newContext({ baseURL: origin, viewport, locale: 'en-GB' });
  // tsx wraps named functions in a helper, which the page then needs too.
  await context.addInitScript(`window.__name = (value) => value; (${installProbe})()`);
  const page = await context.newPage();
  await page.goto(link);
  await page.getByRole('navigation', { name: 'Main menu' }).waitFor();
  const visit = (address: string, screen: Filled) =>
    page.evaluate((to) => window.probe.visit(to.address, to.screen), { address, screen });

  return {
    page,
    client: createClient({ baseUrl: origin, token: TOKEN }),
    /** From another page until nothing on this one is loading: its rows, its chart's counts and its preview. */
    async time(address: string) {
      await visit('/users/about', BLANK);
      return visit(address, { scope: 'main', selector: 'tbody tr[data-key]' });
    },
    async close() {
      server.kill();
      await closed;
    },
  };
}
