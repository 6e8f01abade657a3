import { useEffect, useLayoutEffect, useRef, useState, type SyntheticEvent } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';
import { stateOf, WALKING } from '#services/navigation/history-state';
import { listId, rememberList } from './last-lists';
import { placeAmong, walkableLists, type Place } from './place';
import { PAGE_SIZE, useUrlState } from './useUrlState';

const places = new Map<string, Place>();

const rowsIn = (list: HTMLElement) => [...list.querySelectorAll<HTMLElement>('tr[data-key]')];

/**
 * Keeps the user's row through a visit to another page, and passes it on when it leaves the list.
 * Gives the props for an element around the table. `keys` is undefined while other rows load.
 */
export function useKeptPlace(keys: readonly string[] | undefined, total = 0) {
  const location = useLocation();
  const { pathname, search } = location;
  const id = listId(pathname, search);
  const { offset, turnTo } = useUrlState();
  const ref = useRef<HTMLDivElement>(null);
  const turning = useRef<{ offset: number; at: 0 | -1; arrive: (row: HTMLElement) => void }>(null);
  const hasShownRows = useRef(false);
  const isBack = useNavigationType() === NavigationType.Pop || stateOf(location).resumes;
  const [startsAfresh] = useState(isBack ? undefined : id);

  useEffect(() => rememberList(pathname, search), [pathname, search]);
  useLayoutEffect(() => void (startsAfresh && places.delete(startsAfresh)), [startsAfresh]);

  useLayoutEffect(() => {
    const list = ref.current;
    if (!list) return;
    const left = places.get(id);
    const place = left && keys && placeAmong(left, keys);
    const row = place && rowsIn(list).find(({ dataset }) => dataset.key === place.key);
    if (place) places.set(id, place);

    const arrival = keys && turning.current?.offset === offset ? turning.current : undefined;
    if (arrival) {
      turning.current = null;
      const edge = rowsIn(list).at(arrival.at);
      // The router takes no navigation while it is committing one.
      if (edge) queueMicrotask(() => arrival.arrive(edge));
    } else if (document.activeElement?.matches(hasShownRows.current ? 'body' : 'body, main')) {
      row?.focus({ preventScroll: true });
    }
    if (keys) hasShownRows.current = true;

    walkableLists.set(list, {
      current() {
        const { key, isHeir } = places.get(id) ?? {};
        const row = rowsIn(list).find(({ dataset }) => dataset.key === key);
        return row && { row, isHeir };
      },
      turn(by, arrive) {
        const next = offset + by * PAGE_SIZE;
        if (next < 0 || next >= total || turning.current?.offset === next) return;
        turning.current = { offset: next, at: by > 0 ? 0 : -1, arrive };
        turnTo(next, { state: WALKING });
      },
    });
    return () => void walkableLists.delete(list);
  });

  function note({ type, target }: SyntheticEvent) {
    const key = (target as Element).closest<HTMLElement>('tr[data-key]')?.dataset.key;
    // The focus that is handed to an heir is not the user's own visit.
    if (key === undefined || !keys || (type === 'focus' && key === places.get(id)?.key)) return;
    places.set(id, { key, among: keys });
  }

  return { ref, onFocus: note, onClickCapture: note };
}
