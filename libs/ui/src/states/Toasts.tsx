import { X } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { IconButton } from '../controls/IconButton';
import { STATUS, type Status } from '../internal/status';
import styles from './Toasts.module.css';

const LIFETIME_MS = 5000;

interface ToastContent {
  tone: Status;
  title: ReactNode;
  detail?: ReactNode;
}

interface ToastsProps<Id> {
  toasts: readonly (ToastContent & { id: Id })[];
  onDismiss: (id: Id) => void;
  dismissLabel: string;
}

export function Toasts<Id extends string | number>({
  toasts,
  onDismiss,
  dismissLabel,
}: ToastsProps<Id>) {
  return (
    <div className={styles.toasts} aria-live="polite">
      {toasts.map(({ id, ...toast }) => (
        <Toast key={id} {...toast} dismissLabel={dismissLabel} onDismiss={() => onDismiss(id)} />
      ))}
    </div>
  );
}

function Toast({
  tone,
  title,
  detail,
  dismissLabel,
  onDismiss,
}: ToastContent & { dismissLabel: string; onDismiss: () => void }) {
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const remainingMs = useRef(LIFETIME_MS);
  const expire = useEffectEvent(onDismiss);
  const paused = hovered || focused;

  useEffect(() => {
    if (paused) return;
    const started = performance.now();
    const timer = setTimeout(() => expire(), remainingMs.current);
    return () => {
      clearTimeout(timer);
      remainingMs.current -= performance.now() - started;
    };
  }, [paused]);

  const { Icon, color } = STATUS[tone];
  return (
    <div
      role={tone === 'error' ? 'alert' : 'status'}
      className={styles.toast}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    >
      <Icon size={18} style={{ color }} aria-hidden />
      <div className={styles.text}>
        <strong>{title}</strong>
        {detail && <div className={styles.detail}>{detail}</div>}
      </div>
      <IconButton icon={X} size="small" label={dismissLabel} onClick={onDismiss} />
    </div>
  );
}
