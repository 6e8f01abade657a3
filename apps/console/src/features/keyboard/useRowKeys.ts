import { walkableLists } from '#services/lists/place';
import { WALKING } from '#services/navigation/history-state';
import { useNavigate } from '#services/navigation/navigate';
import { useSingleKey } from '#services/preferences/shortcuts';
import { useRef } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';

const ROWS = 'main tbody tr:is([tabindex], :has(a[href]))';
/** Such a list shows its current row beside itself, and not in the drawer. */
const PREVIEWING = '[data-previewing]';
const DRAWER = 'main ~ [role="dialog"]';

const opened = (search: string) => new URLSearchParams(search).get('open');

/** The row's first link to an object. Other links may carry the open trail along. */
const objectLink = (row: Element) => row.querySelector<HTMLAnchorElement>('a[data-object]');

const isOpen = (row: HTMLElement) =>
  opened(location.search) !== null &&
  opened(objectLink(row)?.search ?? '') === opened(location.search);

const focusOf = (row: HTMLElement) => (row.hasAttribute('tabindex') ? row : row.querySelector('a'));

/** `j` and `k` walk the rows of the page's tables, and open each row's object in the drawer. */
export function useRowKeys(): void {
  const navigate = useNavigate();
  // Several rows may name one object, and the focus may have gone on to the drawer.
  const last = useRef<HTMLElement>(undefined);

  function visit(row: HTMLElement) {
    last.current = row;
    focusOf(row)?.focus();
    row.scrollIntoView({ block: 'nearest' });

    if (row.closest(PREVIEWING)) {
      // A click counts as none while text is marked.
      getSelection()?.removeAllRanges();
      return row.click();
    }
    const link = objectLink(row);
    if (!link) return;
    // One history entry for the whole walk, so that Back closes the drawer.
    const replace = opened(location.search) !== null;
    const query = new URLSearchParams(link.search);
    // Passing a row must not send its indicator to an outside service, which also costs quota.
    if (query.get('open.1.tab') === 'external') query.delete('open.1.tab');
    void navigate({ search: query.toString(), hash: link.hash }, { replace, state: WALKING });
  }

  function move(by: 1 | -1) {
    const rows = [...document.querySelectorAll<HTMLElement>(ROWS)];
    const place = [...walkableLists.values()].map((list) => list.current()).find(Boolean);
    const previewed = rows.find((row) => row.matches(`${PREVIEWING} [aria-current]`));
    const current =
      previewed ??
      rows.find((row) => row.contains(document.activeElement)) ??
      rows.find((row) => row === last.current && isOpen(row)) ??
      place?.row ??
      rows.find((row) => row.hasAttribute('aria-current')) ??
      rows.find(isOpen);
    // These rows are about to be replaced.
    if ((current ?? rows[0])?.closest('[aria-busy="true"]')) return;
    if (!current) return rows[0] && visit(rows[0]);

    // Stepping past a row that has only just moved up would leave it unseen.
    const isUnseen =
      !previewed && place?.isHeir && current === place.row && current !== last.current;
    const next = by > 0 && isUnseen ? current : rows[rows.indexOf(current) + by];
    if (next) return visit(next);
    for (const [element, list] of walkableLists)
      if (element.contains(current)) list.turn(by, visit);
  }

  useSingleKey('j', () => move(1));
  useSingleKey('k', () => move(-1));

  // The drawer follows the whole page in the tab order, but it is about this row.
  useHotkeys(['tab', 'shift+tab'], (event) => {
    const row = last.current?.isConnected && isOpen(last.current) ? focusOf(last.current) : null;
    const drawer = document.querySelector<HTMLElement>(DRAWER);
    const [from, to] = event.shiftKey ? [drawer, row] : [row, drawer];
    if (event.target !== from || !to) return;
    event.preventDefault();
    to.focus();
  });
}
