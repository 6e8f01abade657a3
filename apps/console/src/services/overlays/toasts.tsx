import type { Toasts } from '@parapet/ui/states/Toasts';
import { useEffect, type ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import { describeError, traceLine } from '#services/errors/describe-error';
import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';

type Toast = ComponentProps<typeof Toasts>['toasts'][number];

// With PrimeReact's core it weighs 36 kB, which start-up cannot spare.
const LazyToasts = lazyPart(
  async () => (await import('@parapet/ui/states/Toasts')).Toasts<Toast['id']>,
);

const MOST_SHOWN = 5;
const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));
let lastId = 0;

export function toast(
  tone: Toast['tone'],
  title: string,
  detail?: string,
  options?: Pick<Toast, 'stays'>,
): void {
  const added = { id: String(++lastId), tone, title, detail, ...options };
  const show = () =>
    useToasts.setState(({ toasts }) => ({ toasts: [...toasts, added].slice(-MOST_SHOWN) }));
  // React holds a part back for 300 ms once it has suspended. Drawing it shows a failed download.
  LazyToasts.preload().then(show, show);
}

/** Why a call failed, or the given title, with the call's trace id. */
export function toastError(error: unknown, title: string = describeError(error)): void {
  toast('error', title, traceLine(error));
}

function dismiss(id: Toast['id']): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown.id !== id) }));
}

/** A toast often says that the network is gone, so its code comes before the first action can fail. */
function preloadOnFirstInput() {
  const done = new AbortController();
  const preload = () => {
    done.abort();
    LazyToasts.preload().catch(() => undefined);
  };
  for (const type of ['pointermove', 'keydown'])
    addEventListener(type, preload, { signal: done.signal });
  return () => done.abort();
}

export function ToastHost() {
  useEffect(() => preloadOnFirstInput(), []);
  const { t } = useTranslation();
  const { toasts } = useToasts();
  return (
    // Screen readers announce only what enters a region that was there before.
    <div aria-live="polite">
      {toasts.length > 0 && (
        <Boundary>
          <LazyToasts toasts={toasts} onDismiss={dismiss} dismissLabel={t('dismiss')} />
        </Boundary>
      )}
    </div>
  );
}
