import { useState, type MouseEvent } from 'react';

/** Ties a button to a `Menu` or `Popover`, without loading either: render it while `anchor` is set. */
export function usePopup(kind: 'menu' | 'dialog' = 'dialog') {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return {
    anchor,
    close: () => setAnchor(null),
    trigger: {
      'aria-haspopup': kind,
      'aria-expanded': anchor !== null,
      onClick: (event: MouseEvent<HTMLElement>) => setAnchor(anchor ? null : event.currentTarget),
    },
  };
}
