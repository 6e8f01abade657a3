import type { Schemas } from '@parapet/api-contract';
import { Badge } from '@parapet/ui/content/Badge';
import { Muted } from '@parapet/ui/content/Muted';
import i18next from 'i18next';

/** A verdict says that the alert is closed, and more. */
export function AlertStatus({
  alert,
}: {
  alert: Pick<Schemas['AlertSummary'], 'status' | 'verdict'>;
}) {
  const { status, verdict } = alert;
  return verdict ? (
    <Badge tone={verdict === 'true_positive' ? 'high' : 'neutral'}>
      {i18next.t(`workbench:verdict.${verdict}`)}
    </Badge>
  ) : (
    <Muted>{i18next.t(`workbench:status.${status}`)}</Muted>
  );
}
