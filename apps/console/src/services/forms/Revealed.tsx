import type { ReactNode } from 'react';

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

/** Scrolls into view as it appears: a long form's Save button is far from what answers it. */
export const Revealed = ({ children }: { children: ReactNode }) => (
  <div ref={reveal}>{children}</div>
);
