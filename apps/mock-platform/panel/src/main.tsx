import '@parapet/ui/theme/theme.css';
import { MutationCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { toast } from './toasts';

const POLL_MS = 1000;

const client: QueryClient = new QueryClient({
  defaultOptions: {
    // The mock is on this machine, so it answers when the browser is offline too.
    queries: { refetchInterval: POLL_MS, retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
  mutationCache: new MutationCache({
    onSuccess: () => client.invalidateQueries(),
    onError(error, _variables, _result, { meta }) {
      if (!meta?.showsOwnError) toast('error', error.message);
    },
  }),
});

createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={client}>
    <App />
  </QueryClientProvider>,
);
