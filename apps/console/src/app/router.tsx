import { onAccessDenied } from '#services/api/failures';
import { TrailProvider } from '#services/drawer/TrailProvider';
import { BuiltInPaths } from '#services/frames/modules';
import { Navigate, useNavigate } from '#services/navigation/navigate';
import { links } from '#routes/links';
import { matchRedirect, matchRoute } from '#routes/table';
import { Redirect } from '#shell/pages/Redirect';
import { RouteScreen } from '#shell/pages/RouteScreen';
import { Shell, ShellCrashed } from '#shell/Shell';
import { Pathname } from '#shell/usePlace';
import { memo, useEffect } from 'react';
import { createBrowserRouter, useLocation } from 'react-router';
import { builtInPages } from './pages';
import { slots } from './slots';

/** Asks the route table itself: the router would rank and compile its 195 paths at start-up. */
const Screen = memo(function Screen({ pathname }: { pathname: string }) {
  const target = matchRedirect(pathname);
  if (target) return <Redirect key={pathname} to={target} />;
  const route = matchRoute(pathname);
  if (!route) return <Navigate to="/" replace />;
  return <RouteScreen key={route.path} route={route} Page={builtInPages[route.path]} />;
});

const builtInPaths = Object.keys(builtInPages);

function Console() {
  const { pathname } = useLocation();
  const navigate = useNavigate();
  useEffect(
    () => onAccessDenied(() => void navigate(links.accessDenied(), { replace: true })),
    [navigate],
  );
  return (
    <Pathname value={pathname}>
      <BuiltInPaths value={builtInPaths}>
        <TrailProvider>
          <Shell slots={slots}>
            <Screen pathname={pathname} />
          </Shell>
        </TrailProvider>
      </BuiltInPaths>
    </Pathname>
  );
}

export const createRouter = () =>
  createBrowserRouter([{ path: '*', element: <Console />, errorElement: <ShellCrashed /> }]);
