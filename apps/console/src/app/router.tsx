import { BuiltInPaths } from '#platform/frames/modules';
import { matchRedirect, matchRoute } from '#routes/table';
import { Redirect } from '#shell/pages/Redirect';
import { RouteScreen } from '#shell/pages/RouteScreen';
import { Shell, ShellCrashed } from '#shell/Shell';
import { createBrowserRouter, Navigate, useLocation } from 'react-router';
import { keepCustomer } from './keep-customer';
import { builtInPages } from './pages';
import { slots } from './slots';

/** Asks the route table itself: the router would rank and compile its 194 paths at start-up. */
function Screen() {
  const { pathname } = useLocation();
  const target = matchRedirect(pathname);
  if (target) return <Redirect key={pathname} to={target} />;
  const route = matchRoute(pathname);
  if (!route) return <Navigate to="/" replace />;
  return <RouteScreen key={route.path} route={route} Page={builtInPages[route.path]} />;
}

export const createRouter = () =>
  keepCustomer(
    createBrowserRouter([
      {
        path: '*',
        element: (
          <BuiltInPaths value={Object.keys(builtInPages)}>
            <Shell slots={slots}>
              <Screen />
            </Shell>
          </BuiltInPaths>
        ),
        errorElement: <ShellCrashed />,
      },
    ]),
  );
