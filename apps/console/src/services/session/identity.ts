import type { Schemas } from '@parapet/api-contract';
import i18next from 'i18next';
import { authQuery } from '#services/account/account';
import { queryClient } from '#services/api/query-client';
import { closeFrame, openFullScreenFrame } from '#services/overlays/frames';
import { signIn } from './sign-in';
import { signOut } from './sign-out';

/** Opens a page of the identity platform over the console, and acts on what it reports. */
export function openIdentityPage(page: 'switchCompany' | 'switchGroup' | 'mfa'): void {
  const url = queryClient.getQueryData<Schemas['AuthInfo']>(authQuery.queryKey)?.links?.[page];
  if (!url) return;
  openFullScreenFrame({
    url,
    title: i18next.t(`session:identity.${page}`),
    onMessage(type) {
      // The current page may show objects that the other company does not have.
      if (type === 'done') signIn(page === 'switchCompany' ? { returnTo: '/' } : {});
      if (type === 'close') closeFrame();
      if (type === 'mfa-enabled' || type === 'mfa-open') signOut();
    },
  });
}

export const switchCompany = () => openIdentityPage('switchCompany');
export const switchGroup = () => openIdentityPage('switchGroup');
