import { lazyPart } from '#services/loading/on-demand';
import { Button } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import styles from './SessionDialog.module.css';
import type { SessionDialogProps } from './SessionModal';

const SessionModal = lazyPart(async () => (await import('./SessionModal')).SessionModal);

/**
 * A dialog with one way on. Should the modal's code not load, a strip says the same: the usual
 * cure, a reload, would destroy what the user has typed.
 */
export function SessionDialog(props: SessionDialogProps) {
  const { title, countdown, hint, action, onAction } = props;
  const strip = (
    <div className={styles.strip}>
      <Notice
        tone="warning"
        title={title}
        actions={
          <Button size="small" onClick={onAction}>
            {action}
          </Button>
        }
      >
        <span role="timer">{countdown}</span> {hint}
      </Notice>
    </div>
  );
  return (
    <ErrorBoundary fallback={strip}>
      <Suspense>
        <SessionModal {...props} />
      </Suspense>
    </ErrorBoundary>
  );
}
