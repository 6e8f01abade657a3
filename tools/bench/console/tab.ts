import type { Browser, Request } from '@playwright/test';
import { installProbe, type Filled } from './probe';

export interface Bench {
  browser: Browser;
  /** A mock that serves the production build. */
  url: string;
}

export interface WorldObject {
  kind: string;
  id: string;
  name: string;
}

export const DRAWER = '[role=dialog][aria-label="Detail profile"]';
export const filledTable: Filled = { scope: 'main', selector: 'tbody a' };
export const filledDrawer = (text?: string): Filled => ({ scope: DRAWER, selector: 'h2', text });
export const drawerLink = ({ kind, id }: WorldObject) =>
  `/users/about?${new URLSearchParams({ open: `${kind}:${id}` })}`;

async function call<Answer>(url: string, body?: object) {
  const sending = { method: 'POST', headers: { 'content-type': 'application/json' } };
  const response = await fetch(url, body && { ...sending, body: JSON.stringify(body) });
  const text = await response.text();
  if (!response.ok) throw new Error(`${url}: ${text}`);
  return JSON.parse(text || '{}') as Answer;
}

/** A blank tab with an empty cache, signed in to a world of its own. */
export async function openTab({ browser, url }: Bench, scenario = 'default') {
  const { id } = await call<{ id: string }>(`${url}/__mock/worlds`, { scenario });
  const world = `${url}/__mock/worlds/${id}`;
  const viewport = { width: 1520, height: 900 };
  const context = await browser.newContext({ baseURL: url, viewport, locale: 'en-GB' });
  await context.request.get(`${world}/sign-in`, { maxRedirects: 0 });
  // tsx wraps named functions in a helper, which the page then needs too.
  await context.addInitScript(`window.__name = (value) => value; (${installProbe})()`);
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  const calls = new Set<Request>();
  page.on('request', (request) => calls.add(request));
  page.on('requestfinished', (request) => calls.delete(request));
  page.on('requestfailed', (request) => calls.delete(request));

  return {
    page,
    close: () => context.close(),
    control: (path: string, body: object) => call(world + path, body),
    objects: async (kind: string, limit: number) =>
      (await call<{ items: WorldObject[] }>(`${world}/objects?kind=${kind}&limit=${limit}`)).items,
    filled: (screen: Filled) => page.evaluate((each) => window.probe.whenFilled(each), screen),
    visit: (address: string, screen: Filled) =>
      page.evaluate((to) => window.probe.visit(to.address, to.screen), { address, screen }),
    /** Where the pointer is. Playwright's own `click` runs hit tests inside the page's events. */
    async click() {
      await page.mouse.down();
      await page.mouse.up();
    },
    /** Until nothing is loading and the page has time to spare. */
    async settled() {
      while (calls.size > 0) await new Promise((done) => setTimeout(done, 20));
      await page.evaluate(() => new Promise((done) => requestIdleCallback(done)).then(() => {}));
    },
    slowCpu: (rate = 4) => devTools.send('Emulation.setCPUThrottlingRate', { rate }),
    async slowNetwork() {
      const bytesPerSecond = 10_000_000 / 8;
      await devTools.send('Network.enable');
      await devTools.send('Network.emulateNetworkConditions', {
        offline: false,
        latency: 40,
        downloadThroughput: bytesPerSecond,
        uploadThroughput: bytesPerSecond,
      });
    },
    async heapMegabytes() {
      await devTools.send('HeapProfiler.collectGarbage');
      return (await devTools.send('Runtime.getHeapUsage')).usedSize / 1e6;
    },
  };
}

export type Tab = Awaited<ReturnType<typeof openTab>>;
