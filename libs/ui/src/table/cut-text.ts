import type { MouseEvent } from 'react';

export function revealCutText({ currentTarget: cell }: MouseEvent<HTMLElement>) {
  cell.title = cell.scrollWidth > cell.clientWidth ? cell.innerText : '';
}
