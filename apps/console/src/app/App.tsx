import { AccountProvider } from '#platform/account';
import { onAccessDenied } from '#platform/api/failures';
import { queryClient } from '#platform/api/query-client';
import { SessionGate } from '#platform/session/SessionGate';
import { PrefetchDrawer } from '#platform/drawer/views';
import { ToastHost } from '#platform/toasts';
import { links } from '#routes/links';
import { QueryClientProvider } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { RouterProvider } from 'react-router/dom';
import { prefetchDrawer } from './drawers';
import { createRouter } from './router';

export function App() {
  const [router] = useState(createRouter);
  useEffect(
    () => onAccessDenied(() => void router.navigate(links.accessDenied(), { replace: true })),
    [router],
  );
  return (
    <QueryClientProvider client={queryClient}>
      <AccountProvider>
        <SessionGate>
          <PrefetchDrawer value={prefetchDrawer}>
            <RouterProvider router={router} />
          </PrefetchDrawer>
          <ToastHost />
        </SessionGate>
      </AccountProvider>
    </QueryClientProvider>
  );
}
