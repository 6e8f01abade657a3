import type { ReactNode } from 'react';
import { useMayOpen } from '#services/account/menu';
import { Link } from '#services/navigation/navigate';

/** Leads to another page. For a user who may not open that page, it is plain text. */
export function LinkIfAllowed({ to, children }: { to: string; children: ReactNode }) {
  return useMayOpen()(to) ? <Link to={to}>{children}</Link> : children;
}
