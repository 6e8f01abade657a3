import { Link } from '#services/navigation/navigate';
import { atOwnCompany } from '#routes/links';
import type { ComponentProps } from 'react';
import { webUrl } from './web-url';

const SERVED_BY_PLATFORM = /^\/(ui|public|saml)?\//;

/** A link that the platform supplied: a console page opens in place, any other in a new window. */
export function PlatformLink({ to, children, ...rest }: ComponentProps<'a'> & { to?: string }) {
  const address = webUrl(to);
  if (!address) return null;
  const url = new URL(address);
  const isConsolePage = url.origin === location.origin && !SERVED_BY_PLATFORM.test(url.pathname);
  return isConsolePage ? (
    <Link to={atOwnCompany(address)} {...rest}>
      {children}
    </Link>
  ) : (
    <a href={url.href} target="_blank" rel="noreferrer" {...rest}>
      {children}
    </a>
  );
}
