import { useEffect, useEffectEvent } from 'react';

/** PrimeReact's Dropdown claims every Escape, even with no list to close. */
const CLOSED_SELECT = '[role="combobox"][readonly][aria-expanded="false"]';

/** Calls back on an Escape that nothing else has used, unless `isCovered` held when it was pressed. */
export function useEscape(onEscape: () => void, isCovered: () => boolean) {
  const escape = useEffectEvent(onEscape);
  const checkCovered = useEffectEvent(isCovered);

  useEffect(() => {
    // Asked on the way down: by the time the key has bubbled, the layer above has already closed.
    let covered = true;
    let onClosedSelect = false;
    const before = ({ key, target }: KeyboardEvent) => {
      covered = key === 'Escape' && checkCovered();
      onClosedSelect = target instanceof Element && target.matches(CLOSED_SELECT);
    };
    const after = (event: KeyboardEvent) => {
      const isUsed = (event.defaultPrevented && !onClosedSelect) || event.isComposing;
      if (event.key === 'Escape' && !covered && !isUsed) escape();
    };
    window.addEventListener('keydown', before, true);
    window.addEventListener('keydown', after);
    return () => {
      window.removeEventListener('keydown', before, true);
      window.removeEventListener('keydown', after);
    };
  }, []);
}
