import { writeTrail } from '@parapet/domain/objects/trail';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { customerIn } from '#services/navigation/keep-customer';
import { onSignOut } from '#services/session/sign-out';

const DIALOGS = ['add', 'event', 'simulator'];
const PERIOD = ['from', 'to'];

/** The query with which this tab last showed each list, by customer and path. */
const useLastLists = create(
  persist<Record<string, string>>(() => ({}), {
    name: 'parapet.lastLists',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

onSignOut(() => useLastLists.setState({}, true));

function without(names: string[], search: string): string {
  const params = new URLSearchParams(search);
  for (const name of names) params.delete(name);
  return params.toString();
}

const listQuery = (search: string) =>
  without(DIALOGS, writeTrail(new URLSearchParams(search), []).toString());

/** The same for one page of one list, whatever is open over it and however its period rolls. */
export const listId = (pathname: string, search: string) =>
  `${pathname}?${without(PERIOD, listQuery(search))}`;

const slot = (pathname: string, search: string) => `${customerIn(search) ?? ''} ${pathname}`;

export function rememberList(pathname: string, search: string): void {
  useLastLists.setState({ [slot(pathname, search)]: listQuery(search) });
}

/** `search` is that of the page that asks, and names the customer. */
export const useLastQuery = (pathname: string, search: string): string | undefined =>
  useLastLists((lists) => lists[slot(pathname, search)]);

/** A period chosen since then holds for the way back to a list, too. */
export function forgetListPeriods(): void {
  const lists = Object.entries(useLastLists.getState());
  useLastLists.setState(
    Object.fromEntries(lists.map(([at, query]) => [at, without(PERIOD, query)])),
  );
}
