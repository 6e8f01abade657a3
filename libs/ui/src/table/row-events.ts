import type { KeyboardEvent, MouseEvent, SyntheticEvent } from 'react';

/** Not a click on one of the row's controls or popups, nor the end of marking its text. */
export const isOnRowItself = ({ target, currentTarget }: SyntheticEvent) =>
  target instanceof Element &&
  target.closest('a, button, input, select, label, tr') === currentTarget &&
  !getSelection()?.toString();

/** DataTable has keys only for rows that a click selects. Ours open something. */
export function onRowKey(event: KeyboardEvent<HTMLElement>) {
  const { key, target, currentTarget: row } = event;
  if (target !== row || !['Enter', ' ', 'ArrowDown', 'ArrowUp'].includes(key)) return;
  event.preventDefault();
  if (!key.startsWith('Arrow')) {
    getSelection()?.removeAllRanges();
    return row.click();
  }
  const rows = [...(row.parentElement?.querySelectorAll<HTMLElement>(':scope > [tabindex]') ?? [])];
  rows[rows.indexOf(row) + (key === 'ArrowDown' ? 1 : -1)]?.focus();
}

export function revealCutText({ target }: MouseEvent) {
  const cell = target instanceof Element && target.closest<HTMLElement>('th, td');
  if (cell) cell.title = cell.scrollWidth > cell.clientWidth ? cell.innerText : '';
}
