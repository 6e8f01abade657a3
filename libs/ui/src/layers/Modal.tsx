import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog } from 'primereact/dialog';
import { useCallback, useId, useRef, type ReactNode } from 'react';
import { IconButton } from '../controls/IconButton';
import { useEscape } from '../internal/useEscape';
import { useOverflowStop } from '../internal/useOverflowStop';
import { useReturnFocus } from '../internal/useReturnFocus';
import styles from './Modal.module.css';

interface ModalProps {
  title: ReactNode;
  width?: number;
  height?: number;
  fullScreen?: boolean;
  /** Without it, only the modal's own buttons can end it. */
  onClose?: () => void;
  closeLabel?: string;
  footer?: ReactNode;
  /** No padding, for a frame or an image. */
  flush?: boolean;
  /** Stays above other modals, even those opened later, and hides the page when `opaque`. */
  priority?: 'urgent' | 'opaque';
  children: ReactNode;
}

function topModal() {
  const modals = [...document.querySelectorAll('[aria-modal="true"]')];
  return modals.findLast((modal) => modal.hasAttribute('data-priority')) ?? modals.at(-1);
}

export function Modal({
  title,
  width = 832,
  height,
  fullScreen,
  onClose,
  closeLabel,
  footer,
  flush,
  priority,
  children,
}: ModalProps) {
  const titleId = useId();
  const frame = useRef<HTMLDivElement>(null);
  useReturnFocus(frame);
  useEscape(
    () => onClose?.(),
    () =>
      !topModal()?.contains(frame.current) ||
      frame.current?.parentElement?.querySelector('[data-popup]') != null,
  );

  // The frame takes the focus, not its first button, so that a key already on its way presses nothing.
  const attach = useCallback((element: HTMLDivElement | null) => {
    if (!element) return;
    frame.current = element;
    if (topModal()?.contains(element))
      (element.querySelector<HTMLElement>('[data-autofocus]') ?? element).focus();
  }, []);

  return (
    <Dialog
      visible
      unstyled
      draggable={false}
      resizable={false}
      closeOnEscape={false}
      focusOnShow={false}
      onHide={() => onClose?.()}
      transitionOptions={{ timeout: 0 }}
      pt={{
        mask: {
          className: clsx(styles.mask, priority && styles[priority]),
          onMouseDown: (event) => event.target === event.currentTarget && event.preventDefault(),
        },
        root: {
          className: clsx(styles.modal, fullScreen && styles.fullScreen),
          style: fullScreen ? undefined : { width, height },
          'aria-labelledby': titleId,
          'aria-describedby': undefined,
        },
      }}
      data-priority={priority}
      content={
        <div ref={attach} tabIndex={-1} className={styles.frame}>
          <div className={styles.header}>
            <h2 id={titleId} className={styles.title}>
              {title}
            </h2>
            {onClose && closeLabel && <IconButton icon={X} label={closeLabel} onClick={onClose} />}
          </div>
          <Body flush={flush}>{children}</Body>
          {footer && <div className={styles.footer}>{footer}</div>}
        </div>
      }
    />
  );
}

function Body({ flush, children }: Pick<ModalProps, 'flush' | 'children'>) {
  const scroller = useOverflowStop<HTMLDivElement>();
  return (
    <div ref={scroller} className={clsx(styles.body, flush && styles.flush)}>
      {children}
    </div>
  );
}
