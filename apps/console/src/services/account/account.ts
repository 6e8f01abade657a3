import type { ExtensionName, Schemas } from '@parapet/api-contract';
import { useSuspenseQuery } from '@tanstack/react-query';
import { createContext, createElement, use, useMemo, type ReactNode } from 'react';
import { api } from '#services/api/client';
import { syncClock } from '#services/time/clock';

// Read once at start-up; whoever changes the account invalidates it.
const kept = { staleTime: Infinity, gcTime: Infinity };

const readAuth = api.queryOptions(
  'get',
  '/ui/uic/v3/auth',
  { params: { query: { lang: navigator.language } } },
  kept,
);

export const authQuery: typeof readAuth = {
  ...readAuth,
  async queryFn(context) {
    const auth = await readAuth.queryFn(context);
    syncClock(auth.serverTime);
    return auth;
  },
};

export const menuQuery = api.queryOptions('get', '/ui/uic/v3/menu', undefined, kept);

export const Account = createContext<
  { auth: Schemas['AuthInfo']; menu: Schemas['Menu'] } | undefined
>(undefined);

/** Watches the account once for everyone: an observer in each table cell made lists slow. */
export function AccountProvider({ children }: { children: ReactNode }) {
  const auth = useSuspenseQuery(authQuery).data;
  const menu = useSuspenseQuery(menuQuery).data;
  const value = useMemo(() => ({ auth, menu }), [auth, menu]);
  return createElement(Account, { value }, children);
}

function useAccount() {
  const account = use(Account);
  if (!account) throw new Error('The account is read outside an AccountProvider.');
  return account;
}

/** The signed-in account, with its rights and flags. Nothing renders before it has loaded. */
export const useAuth = () => useAccount().auth;

export const useMenu = () => useAccount().menu;

/** Opting in or out, of search or any other preview, changes the whole company. */
export const useMayOptIn = (): boolean => useAuth().rights.console === 1;

/** Whether the platform answers an extension's operations. For the core, see `useOffers`. */
export const useHasExtension = (name: ExtensionName): boolean =>
  useAuth().extensions.includes(name);
