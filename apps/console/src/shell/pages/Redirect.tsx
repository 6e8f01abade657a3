import { Navigate } from '#services/navigation/navigate';
import { parsePath, useLocation } from 'react-router';

/** Replaces the address, keeping its query and hash. The target's own query wins. */
export function Redirect({ to }: { to: string }) {
  const { pathname, search, hash } = useLocation();
  // The old page is still drawn for a moment after the user has gone elsewhere.
  if (pathname !== location.pathname) return null;
  const target = parsePath(to);
  const params = new URLSearchParams(search);
  new URLSearchParams(target.search).forEach((value, name) => params.set(name, value));
  return <Navigate to={{ pathname: target.pathname, search: params.toString(), hash }} replace />;
}
