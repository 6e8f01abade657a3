import { Button } from '@parapet/ui/controls/Button';
import { Modal } from '@parapet/ui/layers/Modal';
import { Muted } from '@parapet/ui/content/Muted';
import { Stack } from '@parapet/ui/layout/Stack';

export interface SessionDialogProps {
  title: string;
  /** How long is left. */
  countdown?: string;
  hint: string;
  action: string;
  onAction: () => void;
}

export function SessionModal({ title, countdown, hint, action, onAction }: SessionDialogProps) {
  return (
    <Modal
      title={title}
      width={452}
      priority="urgent"
      footer={
        <Button variant="primary" onClick={onAction}>
          {action}
        </Button>
      }
    >
      <Stack gap={8}>
        {countdown && <p role="timer">{countdown}</p>}
        <p>{countdown ? <Muted>{hint}</Muted> : hint}</p>
      </Stack>
    </Modal>
  );
}
