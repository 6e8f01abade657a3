import { AccountProvider } from '#services/account/account';
import { queryClient } from '#services/api/query-client';
import { SessionGate } from '#services/session/SessionGate';
import { PrefetchDrawer } from '#services/drawer/views';
import { ToastHost } from '#services/overlays/toasts';
import { QueryClientProvider } from '@tanstack/react-query';
import { useState } from 'react';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { prefetchDrawer } from './drawers';
import { routeTree } from './route-tree';

export function App() {
  const [router] = useState(() => createBrowserRouter(routeTree));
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
