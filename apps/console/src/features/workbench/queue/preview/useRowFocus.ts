import { links } from '#routes/links';
import { useNavigate } from '#services/navigation/navigate';
import { use, useEffect, useRef } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { asKnown, DeskContext } from '../desk';

const ROW = '[data-previewing] tr[data-key]';

export const currentRow = () => document.querySelector<HTMLElement>(`${ROW}[aria-current]`);

/** Keeps the preview and the keyboard on the same row, whichever of the two moves. */
export function useRowFocus(currentId: string | undefined) {
  const desk = use(DeskContext);
  const navigate = useNavigate();
  const shownId = useRef(currentId);

  useEffect(() => {
    if (currentId === shownId.current) return;
    shownId.current = currentId;
    // A list that was only sorted or filtered leaves the focus with the control that did it.
    if (!desk.getState().isRunning) return;
    if (document.activeElement?.matches('body, main, nav *, [data-previewing] *')) {
      currentRow()?.focus({ preventScroll: true });
    }
    currentRow()?.scrollIntoView({ block: 'nearest' });
  }, [currentId, desk]);

  // The row has heard the key by now, and an arrow has moved the focus.
  useHotkeys(['up', 'down', 'enter'], ({ key, target }) => {
    const row = document.activeElement;
    if (!(target instanceof Element && target.matches(ROW) && row instanceof HTMLElement)) return;
    const { rows, known } = desk.getState();
    const alert = rows.find(({ id }) => id === row.dataset.key);
    if (alert && key === 'Enter') void navigate(links.alert(alert.id));
    else if (alert) desk.setState({ current: asKnown(alert, known[alert.id]) });
  });
}
