import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { findBrowser } from '../../setup/browser.mjs';
import { median, percentile, row } from '../console/rows';
import { hunt, pause, ship } from './load';
import { LOT_EVENTS, type Lots } from './lots';
import { newProbe, PROBE_TITLE } from './probes';
import type { Server } from './server';
import { reported, whole } from './sustain';

const PROBE_EVERY_MS = 400;
const MOST_MS = 2000;
/** An alert that has not shown this long after the last probe counts as never shown. */
const LAST_WAIT_MS = 5000;

/** Notes when each probe's host is first drawn in a row. */
const NOTE_ROWS = `
  window.firstShown = {};
  new MutationObserver(() => {
    const text = document.querySelector('main tbody')?.textContent ?? '';
    for (const host of text.match(/probe\\d+\\.corp\\.example/g) ?? []) firstShown[host] ??= Date.now();
  }).observe(document, { subtree: true, childList: true, characterData: true })`;

/** From just before an event is sent until its alert is a row of the queue, under a steady load. */
export async function latency(server: Server, lots: Lots, seconds: number, rate: number) {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage({ viewport: { width: 1520, height: 900 }, locale: 'en-GB' });
    await page.addInitScript(NOTE_ROWS);
    const opener = newProbe();
    await server.send(opener.line);
    await page.goto(server.link);
    const filters = new URLSearchParams({ keyword: PROBE_TITLE, sort: 'lastSeen', order: 'desc' });
    await page.goto(`${server.origin}/workbench?${filters}`);
    await page.getByRole('row', { name: opener.host }).waitFor();

    const signal = AbortSignal.timeout(seconds * 1000);
    const sentAt = new Map<string, number>();
    let events = 0;
    async function probe() {
      const answers = [];
      while (!signal.aborted) {
        const { host, line } = newProbe();
        sentAt.set(host, Date.now());
        answers.push(server.send(line));
        await pause(PROBE_EVERY_MS, signal);
      }
      await Promise.all(answers);
    }
    await Promise.all([
      ship(server, lots, signal, { rate, onAcknowledged: () => (events += LOT_EVENTS) }),
      hunt(server, signal),
      probe(),
    ]);
    await sleep(LAST_WAIT_MS);

    const shown = await page.evaluate<Record<string, number>>('firstShown');
    const delays = [...sentAt].map(([host, at]) => (shown[host] ?? Infinity) - at);
    const slow = percentile(delays, 95);
    return [
      row(
        `95% of ${delays.length} alerts in the browser within`,
        `${whole(slow)} ms (median ${whole(median(delays))}, slowest ${whole(Math.max(...delays))})`,
        `${whole(MOST_MS)} ms`,
        slow <= MOST_MS,
      ),
      reported('Events a second meanwhile', `${whole(events / seconds)} of ${whole(rate)} offered`),
    ];
  } finally {
    await browser.close();
  }
}
