import { useState } from 'react';

/**
 * Keeps showing the same answer while the pointer is over the rows, so that an arrival never moves
 * the row that is about to be clicked. Another `request` is the user's own doing, and shows at once.
 * `holds` overrules the pointer.
 */
export function useSteadyRows<Rows>(latest: Rows | undefined, request: string, holds?: boolean) {
  const [isPointing, setPointing] = useState(false);
  const [held, setHeld] = useState({ rows: latest, request });
  if (holds === false && isPointing) setPointing(false);
  const isHolding = (holds ?? isPointing) && held.rows !== undefined && held.request === request;
  if (latest !== undefined && !isHolding && (latest !== held.rows || request !== held.request)) {
    setHeld({ rows: latest, request });
  }
  return {
    rows: held.rows,
    request: held.request,
    pointerProps: {
      onPointerEnter: () => setPointing(true),
      onPointerMove: () => setPointing(true),
      onPointerLeave: () => setPointing(false),
    },
  };
}
