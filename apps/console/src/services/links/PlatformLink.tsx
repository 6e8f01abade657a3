import { Link } from '#services/navigation/navigate';
import { atOwnCompany } from '#routes/links';
import type { ComponentProps } from 'react';
import { webUrl } from './web-url';

const SERVED_BY_PLATFORM = /^\/(ui|public|saml)?\//;

interface PlatformLinkProps extends ComponentProps<'a'> {
  to?: string;
  /** The customer that it is about, where the link itself names none. */
  customer?: string;
}

/** A link that the platform supplied: a console page opens in place, any other in a new window. */
export function PlatformLink({ to, customer, children, ...rest }: PlatformLinkProps) {
  const address = webUrl(to);
  if (!address) return null;
  const url = new URL(address);
  const isConsolePage = url.origin === location.origin && !SERVED_BY_PLATFORM.test(url.pathname);
  if (isConsolePage && customer && !url.searchParams.has('customer')) {
    url.searchParams.set('customer', customer);
  }
  return isConsolePage ? (
    <Link to={atOwnCompany(url.href)} {...rest}>
      {children}
    </Link>
  ) : (
    <a href={url.href} target="_blank" rel="noreferrer" {...rest}>
      {children}
    </a>
  );
}
