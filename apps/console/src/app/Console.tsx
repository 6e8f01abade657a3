import { onAccessDenied } from '#services/api/failures';
import { TrailProvider } from '#services/drawer/TrailProvider';
import { BuiltInPaths } from '#services/frames/modules';
import { usePageMatches } from '#services/navigation/feature-routes';
import { useNavigate } from '#services/navigation/navigate';
import { links } from '#routes/links';
import { CustomerScope } from '#shell/CustomerScope';
import { Shell } from '#shell/Shell';
import { CurrentRoute } from '#shell/useCurrentPage';
import { useEffect } from 'react';
import { builtInPaths } from './built-in-pages';
import { slots } from './slots';

/** The root route: the shell, with the features in its slots. */
export function Console() {
  const row = usePageMatches().find(({ handle }) => handle?.row)?.handle?.row;
  const navigate = useNavigate();
  useEffect(
    () => onAccessDenied(() => void navigate(links.accessDenied(), { replace: true })),
    [navigate],
  );
  return (
    <CurrentRoute value={row}>
      <BuiltInPaths value={builtInPaths}>
        <CustomerScope>
          <TrailProvider>
            <Shell slots={slots} />
          </TrailProvider>
        </CustomerScope>
      </BuiltInPaths>
    </CurrentRoute>
  );
}
