import type { Schemas } from '@parapet/api-contract';

type Menu = Schemas['Menu'];
type MenuItem = Schemas['MenuItem'];

/** `role` is optional: its absence withholds an entry only in a menu that gives roles to others. */
function grantedIn(data: MenuItem[]): (entry: Schemas['MenuEntry']) => boolean {
  const entries = data.flatMap((item) => [item, ...(item.children ?? [])]);
  const givesRoles = entries.some(({ role }) => role !== undefined);
  return ({ role }) => !givesRoles || Boolean(role);
}

/** The menu keys that the user may open: top-level items, granted children, and previews. */
export function allowedMenuIds({ data, previewFramework }: Menu): Set<number> {
  const children = data.flatMap((item) => item.children ?? []).filter(grantedIn(data));
  const items = data.filter(({ sidebar, role }) => sidebar || role !== '');
  const ids = [...items, ...children].map(({ id }) => id);
  return new Set([...ids, ...(previewFramework?.preReleaseIds ?? [])]);
}

// Access denied and logout: denying either would send the user round in a loop.
const NEVER_DENIED = [75, 77];

export const isAllowed = (menuKey: number | undefined, allowed: ReadonlySet<number>): boolean =>
  menuKey === undefined || NEVER_DENIED.includes(menuKey) || allowed.has(menuKey);

export type Denial<Id> = { msg: 'router' } | { msg: 'app_router'; currentMenuId: Id };

/**
 * Why a route may not open, if it may not. The router checks the ids stored at the last visit, and
 * lets everything pass while it has none; the menu that has just loaded has the last word.
 */
export function denial<Id extends number>(
  menuKey: Id | undefined,
  allowed: ReadonlySet<number>,
  stored: ReadonlySet<number>,
): Denial<Id> | undefined {
  if (menuKey === undefined || isAllowed(menuKey, allowed)) return undefined;
  return stored.size > 0 && !stored.has(menuKey)
    ? { msg: 'router' }
    : { msg: 'app_router', currentMenuId: menuKey };
}

/** What the left menu lists. A parent whose children are all hidden has nowhere to lead. */
export function listedItems({ data }: Menu): MenuItem[] {
  const isGranted = grantedIn(data);
  const isListed = (entry: Schemas['MenuEntry']) => isGranted(entry) && entry.sidebar !== false;
  return data.filter(isListed).flatMap((item) => {
    if (!item.children?.length) return { ...item, children: undefined };
    const children = item.children.filter(isListed);
    return children.length > 0 ? { ...item, children } : [];
  });
}

/** The menu's entry for an id, listed or not, and the parent that holds it. */
export function findEntry(
  { data }: Menu,
  id: number | undefined,
): { entry: MenuItem; parent?: MenuItem } | undefined {
  return data
    .flatMap((item) => [
      { entry: item },
      ...(item.children ?? []).map((entry) => ({ entry, parent: item })),
    ])
    .find(({ entry }) => entry.id === id);
}
