import { Account, useAuth, useMenu } from '#services/account/account';
import { client } from '#services/api/client';
import { handleFailure } from '#services/api/failures';
import { useCustomerId, switchCustomer } from '#services/navigation/keep-customer';
import { useNavigate } from '#services/navigation/navigate';
import { toast, toastError } from '#services/overlays/toasts';
import { useQuery } from '@tanstack/react-query';
import i18next from 'i18next';
import { createContext, useEffect, useMemo, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useCurrentPage } from './useCurrentPage';

/** The page waits while this is true, so that no time is first shown in another company's zone. */
export const AwaitsCustomer = createContext(false);

async function readAccountAt(customer: string) {
  const headers = { 'x-target-customer': encodeURIComponent(customer) };
  try {
    const [auth, menu] = await Promise.all([
      client.GET('/ui/uic/v3/auth', { headers }),
      client.GET('/ui/uic/v3/menu', { headers }),
    ]);
    return { auth: auth.data, menu: menu.data };
  } catch (error) {
    // The customer's alerts matter more than its zone, so the page opens anyway.
    handleFailure(error);
    toastError(error, i18next.t('shell:customer.noSettings'));
    return {};
  }
}

/** For an address from another sign-in, or from someone else's: every call would be refused. */
function LeaveCustomer({ id }: { id: string }) {
  const { companyGUID, companyName } = useAuth();
  const { pathname, search, hash } = useLocation();
  const { route } = useCurrentPage();
  const navigate = useNavigate();
  const params = new URLSearchParams(search);
  params.set('customer', '');
  const isOwn = id === companyGUID;
  const link = isOwn
    ? `${pathname}?${params}${hash}`
    : switchCustomer('', route?.path ?? pathname, search);

  useEffect(() => {
    if (!isOwn) toast('warning', i18next.t('shell:customer.unknown', { companyName }));
    void navigate(link, { replace: true });
  }, [isOwn, companyName, link, navigate]);
  return null;
}

/** Lays the settings of the customer in the address over those of the user's own company. */
export function CustomerScope({ children }: { children: ReactNode }) {
  const [auth, menu] = [useAuth(), useMenu()];
  const id = useCustomerId();
  const isKnown = auth.customers?.some((customer) => customer.id === id) ?? false;
  const { data, isLoading } = useQuery({
    // Under the auth call's path, so that whatever refreshes the account refreshes this too.
    queryKey: ['get', '/ui/uic/v3/auth', { customer: id }],
    queryFn: () => readAccountAt(id),
    enabled: isKnown,
  });

  const account = useMemo(() => {
    if (!data?.auth || !data.menu) return { auth, menu };
    const { aidialog, consoleSettings: theirs } = data.auth;
    const consoleSettings = { ...auth.consoleSettings, timeZone: theirs.timeZone };
    // The companion's entry comes and goes with its switch.
    return {
      auth: { ...auth, aidialog, consoleSettings },
      menu: { ...menu, data: data.menu.data },
    };
  }, [auth, menu, data]);

  if (id && !isKnown) return <LeaveCustomer id={id} />;
  return (
    <Account value={account}>
      <AwaitsCustomer value={isLoading}>{children}</AwaitsCustomer>
    </Account>
  );
}
