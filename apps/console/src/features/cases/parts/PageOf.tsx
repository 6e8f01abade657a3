import { Pager } from '#services/lists/Pager';
import { PAGE_SIZE, useUrlState } from '#services/lists/useUrlState';
import { useEffect, useEffectEvent } from 'react';

/** The pager of a tab. It leaves a page that is no longer there for the last one. */
export function PageOf({ total, isTurning }: { total: number; isTurning: boolean }) {
  const { offset, turnTo } = useUrlState();
  const last = Math.max(0, Math.ceil(total / PAGE_SIZE) - 1) * PAGE_SIZE;
  const isPast = offset > last && !isTurning;
  const turnBack = useEffectEvent(() => turnTo(last, { replace: true }));
  useEffect(() => (isPast ? turnBack() : undefined), [isPast]);

  function turn(next: number) {
    turnTo(next);
    document.querySelector('main [role=tablist]')?.scrollIntoView({ block: 'nearest' });
  }
  return last > 0 && <Pager {...{ offset, total, isTurning }} limit={PAGE_SIZE} onChange={turn} />;
}
