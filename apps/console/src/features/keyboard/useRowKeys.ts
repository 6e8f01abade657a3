import { useSingleKey } from '#services/preferences/shortcuts';
import { useNavigate } from '#services/navigation/navigate';
import { useRef } from 'react';

const ROWS = 'main tbody tr:is([tabindex], :has(a[href]))';

const opened = (search: string) => new URLSearchParams(search).get('open');

/** The row's first link to an object. Other links may carry the open trail along. */
const objectLink = (row: Element) => row.querySelector<HTMLAnchorElement>('a[data-object]');

/** `j` and `k` walk the rows of the page's tables, and open each row's object in the drawer. */
export function useRowKeys(): void {
  const navigate = useNavigate();
  // Several rows may name one object, and the drawer takes the focus as it opens.
  const last = useRef<HTMLElement>(undefined);

  function currentRow(rows: HTMLElement[]) {
    const open = opened(location.search);
    const isOpen = (row: HTMLElement) => open && opened(objectLink(row)?.search ?? '') === open;
    return (
      rows.find((row) => row.contains(document.activeElement)) ??
      rows.find((row) => row === last.current && isOpen(row)) ??
      rows.find((row) => row.hasAttribute('aria-current')) ??
      rows.find(isOpen)
    );
  }

  function move(by: 1 | -1) {
    const rows = [...document.querySelectorAll<HTMLElement>(ROWS)];
    const current = currentRow(rows);
    const next = current ? rows[rows.indexOf(current) + by] : rows[0];
    if (!next) return;
    last.current = next;
    (next.hasAttribute('tabindex') ? next : next.querySelector('a'))?.focus();
    next.scrollIntoView({ block: 'nearest' });

    const link = objectLink(next);
    if (!link) return;
    // One history entry for the whole walk, so that Back closes the drawer.
    const replace = opened(location.search) !== null;
    const query = new URLSearchParams(link.search);
    // Passing a row must not send its indicator to an outside service, which also costs quota.
    if (query.get('open.1.tab') === 'external') query.delete('open.1.tab');
    void navigate({ search: query.toString(), hash: link.hash }, { replace });
  }

  useSingleKey('j', () => move(1));
  useSingleKey('k', () => move(-1));
}
