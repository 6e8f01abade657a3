import type { RoutePath } from '#routes/table';
import type { Schemas } from '@parapet/api-contract';
import { createContext } from 'react';

/** The paths of the pages that the console draws itself. */
export const BuiltInPaths = createContext<readonly string[]>([]);

/** The module that the platform names for a route. Nothing can replace the way out. */
export function moduleFor(auth: Schemas['AuthInfo'], path: RoutePath): string | undefined {
  if (path === '/users/403' || path === '/users/logout') return undefined;
  const named = auth.modules?.find(({ route }) => route === path)?.url;
  if (path === '/app/help-kit') return named ?? auth.helpKitApp;
  if (path === '/app/companion') return named ?? auth.aidialog;
  return named;
}
