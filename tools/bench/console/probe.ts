/** What a screen shows once it is filled: `selector`, with `text` if given, and nothing loading. */
export interface Filled {
  scope: string;
  selector: string;
  text?: string;
}

export interface Probe {
  /** When the first frame with menu, search and bell had been laid out and painted. */
  usableAt: Promise<number>;
  /** As browsers define it: a shift within 500 ms of input is expected, and does not count. */
  layoutShift: number;
  /** From input to the next paint, by interaction. Browsers report only those of 16 ms or more. */
  interactions: Map<number, number>;
  clickedAt: number;
  whenFilled: (screen: Filled) => Promise<number>;
  /** When a frame with that many rows, in another order than now, had been painted. */
  whenReordered: (rows: number) => Promise<number>;
  whenPainted: (screen: Filled) => Promise<number>;
  /** Navigates inside the app, and gives the time until the screen is filled. */
  visit: (address: string, screen: Filled) => Promise<number>;
}

declare global {
  interface Window {
    probe: Probe;
    scheduler: { postTask<T>(task: () => T, options: { priority: string }): Promise<T> };
  }
}

type Observed = PerformanceEntry & {
  value: number;
  hadRecentInput: boolean;
  interactionId: number;
};

/** Runs in the page, so that no time includes the trip between the browser and this process. */
export function installProbe() {
  const PATIENCE_MS = 60_000;
  const shell = ['nav a, nav button', '[role=search] input', 'button[aria-label^=Notifications]'];
  const loading = '[role=status][aria-label]:has(span:empty), [aria-busy=true]:not([role=img])';

  const when = (holds: () => unknown, what: string) =>
    new Promise<number>((resolve, reject) => {
      const patience = setTimeout(() => reject(new Error(`Never saw ${what}.`)), PATIENCE_MS);
      // Only in frames that follow a change: asking for every frame would slow the page down.
      const changes = new MutationObserver(() => {
        changes.disconnect();
        requestAnimationFrame(check);
      });
      function check() {
        if (!holds()) {
          return changes.observe(document, {
            subtree: true,
            childList: true,
            attributes: true,
            characterData: true,
          });
        }
        clearTimeout(patience);
        resolve(performance.now());
      }
      requestAnimationFrame(check);
    });

  // From inside a frame, the most urgent task is the first thing to run after its paint.
  const afterPaint = () =>
    window.scheduler.postTask(() => performance.now(), { priority: 'user-blocking' });

  const whenFilled: Probe['whenFilled'] = ({ scope, selector, text = '' }) =>
    when(() => {
      const root = document.querySelector(scope);
      return (
        root?.querySelector(selector)?.textContent.includes(text) && !root.querySelector(loading)
      );
    }, `${scope} ${selector} ${text}`);

  const rowLinks = () =>
    [...document.querySelectorAll('main tbody tr')].flatMap(
      (row) => row.querySelector('a')?.pathname ?? [],
    );

  const probe: Probe = {
    usableAt: when(() => shell.every((part) => document.querySelector(part)), 'the shell').then(
      afterPaint,
    ),
    layoutShift: 0,
    interactions: new Map(),
    clickedAt: 0,
    whenFilled,
    whenPainted: (screen) => whenFilled(screen).then(afterPaint),
    whenReordered(rows) {
      const before = rowLinks().join();
      const isReordered = (links: unknown[]) => links.length === rows && links.join() !== before;
      return when(() => isReordered(rowLinks()), 'the rows in another order').then(afterPaint);
    },
    async visit(address, screen) {
      const started = performance.now();
      history.pushState(history.state, '', address);
      dispatchEvent(new PopStateEvent('popstate'));
      return (await whenFilled(screen)) - started;
    },
  };
  window.probe = probe;

  function observe(type: string, note: (entry: Observed) => void) {
    const options = { type, buffered: true, durationThreshold: 16 };
    new PerformanceObserver((list) => (list.getEntries() as Observed[]).forEach(note)).observe(
      options,
    );
  }
  observe('layout-shift', ({ value, hadRecentInput }) => {
    if (!hadRecentInput) probe.layoutShift += value;
  });
  observe('event', ({ interactionId: id, duration }) => {
    if (id) probe.interactions.set(id, Math.max(duration, probe.interactions.get(id) ?? 0));
  });
  addEventListener('click', ({ timeStamp }) => (probe.clickedAt = timeStamp), true);
}
