import {
  cloneElement,
  useEffect,
  useId,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { Floating } from '../internal/Floating';
import styles from './Tooltip.module.css';

const HOVER_DELAY_MS = 150;

interface TooltipProps {
  content: ReactNode;
  /** One element that can take the focus. */
  children: ReactElement<{ 'aria-describedby'?: string }>;
}

export function Tooltip({ content, children }: TooltipProps) {
  const id = useId();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  // Hiding waits too, so that the pointer can cross over to the text.
  function change(event: SyntheticEvent | null, delayMs = 0) {
    const trigger = event?.currentTarget.firstElementChild;
    const apply = () => setAnchor(trigger instanceof HTMLElement ? trigger : null);
    clearTimeout(timer.current);
    if (delayMs) timer.current = window.setTimeout(apply, delayMs);
    else apply();
  }

  return (
    <span
      role="presentation"
      className={styles.wrapper}
      onPointerEnter={(event) => change(event, HOVER_DELAY_MS)}
      onPointerLeave={() => change(null, HOVER_DELAY_MS)}
      onFocus={change}
      onBlur={() => change(null)}
    >
      {anchor && content ? cloneElement(children, { 'aria-describedby': id }) : children}
      {anchor && content && (
        <Floating
          id={id}
          role="tooltip"
          anchor={anchor}
          placement="top"
          className={styles.tooltip}
          onClose={() => change(null)}
        >
          {content}
        </Floating>
      )}
    </span>
  );
}
