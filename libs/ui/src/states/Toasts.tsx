import { X } from 'lucide-react';
import { Toast as PrimeToast, type ToastMessage } from 'primereact/toast';
import {
  createContext,
  use,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { IconButton } from '../controls/IconButton';
import { STATUS, type Status } from '../internal/status';
import styles from './Toasts.module.css';

const LIFETIME_MS = 5000;

interface ToastContent {
  tone: Status;
  title: ReactNode;
  detail?: ReactNode;
  /** Until it is dismissed, for what must not be missed. */
  stays?: boolean;
}

interface ToastsProps<Id> {
  toasts: readonly (ToastContent & { id: Id })[];
  onDismiss: (id: Id) => void;
  dismissLabel: string;
}

const Dismissal = createContext({ label: '', dismiss: (_: string | number) => {} });

/** Toast has this prop like any other component, but its types do not say so. */
const UNSTYLED = { unstyled: true };

const PARTS = {
  root: { className: styles.toasts, 'aria-live': 'polite' as const },
  // Only an error may interrupt, so each toast brings its own role.
  message: { role: undefined, 'aria-live': undefined, 'aria-atomic': undefined },
  transition: { timeout: 0, exit: false },
};

export function Toasts<Id extends string | number>({
  toasts,
  onDismiss,
  dismissLabel,
}: ToastsProps<Id>) {
  const stack = useRef<PrimeToast>(null);
  const shown = useRef(new Map<Id, ToastMessage>());

  useEffect(() => {
    for (const [id, message] of shown.current) {
      if (toasts.some((toast) => toast.id === id)) continue;
      shown.current.delete(id);
      stack.current?.remove(message);
    }
    for (const toast of toasts) {
      if (shown.current.has(toast.id)) continue;
      const message = { sticky: true, closable: false, content: () => <Toast {...toast} /> };
      shown.current.set(toast.id, message);
      stack.current?.show(message);
    }
  }, [toasts]);

  return (
    <Dismissal value={{ label: dismissLabel, dismiss: (id) => onDismiss(id as Id) }}>
      <PrimeToast ref={stack} {...UNSTYLED} appendTo="self" position="bottom-right" pt={PARTS} />
    </Dismissal>
  );
}

/** Keeps its own time: PrimeReact's runs on while the keyboard is in the toast. */
function Toast({ id, tone, title, detail, stays }: ToastContent & { id: string | number }) {
  const { label, dismiss } = use(Dismissal);
  const onDismiss = () => dismiss(id);
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const remainingMs = useRef(LIFETIME_MS);
  const expire = useEffectEvent(onDismiss);
  const paused = stays || hovered || focused;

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
      <IconButton icon={X} size="small" label={label} onClick={onDismiss} />
    </div>
  );
}
