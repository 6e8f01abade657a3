import type { Schemas } from '@parapet/api-contract';
import type { Step } from '@parapet/domain/objects/trail';

export const SEVERITIES: Schemas['AlertSeverity'][] = ['high', 'medium', 'low'];
export const STATUSES: Schemas['AlertStatus'][] = ['new', 'in_progress', 'closed'];
export const VERDICTS: Schemas['AlertVerdict'][] = [
  'true_positive',
  'benign',
  'false_positive',
  'duplicate',
];

/** An object of an alert. An asset carries the alert's id, so that its risk is the alert's view. */
export function inAlert(
  alertId: string,
  { kind, id, name }: Schemas['ObjectRef'],
): Step & { name: string } {
  const isAsset = kind === 'host' || kind === 'user' || kind === 'cloud';
  return { kind, id, name, context: isAsset ? { workbench: alertId } : undefined };
}
