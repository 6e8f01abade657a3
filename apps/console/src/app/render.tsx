import { preloadBanners } from '#features/banners/Banners';
import { Failure } from '#services/errors/Failure';
import { ToastHost } from '#services/overlays/toasts';
import { ApiError } from '@parapet/api-contract';
import { reactionTo } from '@parapet/domain/session/failures';
import i18next from 'i18next';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import type { Started } from './start';

function StartFailed({ error }: { error: unknown }) {
  // Already on the way to the sign-in, sign-out or info page.
  if (error instanceof ApiError && reactionTo(error, { startUp: true })) return <ToastHost />;
  return (
    <main>
      <Failure error={error} title={i18next.t('error.start')} onRetry={() => location.reload()} />
    </main>
  );
}

/** Banners that come after the first frame push the page down, and the span of the logs sets its period, so it waits this long for them. */
const BANNER_WAIT_MS = 300;

export async function render(started: Started): Promise<void> {
  if (started.ok) {
    await Promise.race([
      Promise.all([started.banners.then(() => preloadBanners(started.auth)), started.logs]),
      new Promise((resolve) => setTimeout(resolve, BANNER_WAIT_MS)),
    ]);
  }
  const container = document.getElementById('root');
  if (!container) return;
  createRoot(container).render(started.ok ? <App /> : <StartFailed error={started.error} />);
}
