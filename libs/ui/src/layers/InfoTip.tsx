import { clsx } from 'clsx';
import { Info } from 'lucide-react';
import { Tooltip } from 'primereact/tooltip';
import { useId, useState, type ReactNode } from 'react';
import { IconButton } from '../controls/IconButton';
import layer from '../internal/layer.module.css';
import { TopLayer } from '../internal/TopLayer';
import { useEscape } from '../internal/useEscape';
import styles from './InfoTip.module.css';

/** Hiding waits too, so that the pointer can cross over to the text. */
const DELAY_MS = 150;

export function InfoTip({ label, children }: { label: string; children: ReactNode }) {
  const id = useId();
  const [button, setButton] = useState<HTMLButtonElement | null>(null);
  const [isShown, setShown] = useState(false);
  useEscape(
    () => setShown(false),
    () => !isShown,
  );

  const root = {
    className: clsx(layer.panel, styles.tooltip),
    hidden: !isShown,
    'data-popup': isShown || undefined,
    // PrimeReact hides it from screen readers exactly while it is shown.
    'aria-hidden': undefined,
  };
  return (
    <>
      <IconButton
        ref={setButton}
        icon={Info}
        size="small"
        label={label}
        title={undefined}
        aria-describedby={isShown ? id : undefined}
      />
      <TopLayer near={button ?? undefined}>
        {(host) => (
          <Tooltip
            id={id}
            unstyled
            target={button ?? undefined}
            appendTo={host}
            event="both"
            position="top"
            my="center bottom-4"
            autoHide={false}
            showDelay={DELAY_MS}
            hideDelay={DELAY_MS}
            onShow={() => setShown(true)}
            onHide={() => setShown(false)}
            pt={{ root, text: { className: styles.text } }}
          >
            {children}
          </Tooltip>
        )}
      </TopLayer>
    </>
  );
}
