import { Button } from '@parapet/ui/controls/Button';
import { Inline } from '@parapet/ui/layout/Inline';
import { Muted } from '@parapet/ui/content/Muted';
import { Play } from 'lucide-react';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './Guide.module.css';

interface RunButtonProps {
  onRun: () => void;
  busy: boolean;
  disabled?: boolean;
  /** Why it cannot be pressed, or what to know first. */
  explanation?: string;
}

export function RunButton({ onRun, busy, disabled, explanation }: RunButtonProps) {
  const { t } = useTranslation('simulator');
  const id = useId();
  return (
    <Inline gap={12} wrap={false} className={styles.run}>
      <Button
        variant="primary"
        icon={Play}
        busy={busy}
        disabled={disabled}
        aria-describedby={id}
        // Leaving a field may show its error, which would move the button from under the pointer.
        onMouseDown={(event) => event.preventDefault()}
        onClick={(event) => {
          event.currentTarget.focus();
          event.currentTarget.parentElement?.scrollIntoView({ block: 'nearest' });
          onRun();
        }}
      >
        {t('run')}
      </Button>
      <span id={id}>
        <Muted>{explanation}</Muted>
      </span>
    </Inline>
  );
}
