import type { Schemas } from '@parapet/api-contract';
import { Badge } from '@parapet/ui/content/Badge';
import { useTranslation } from 'react-i18next';

/** Reads the `toCase` namespace. */
export function CaseStatusBadge({ status }: { status: Schemas['CaseStatus'] }) {
  const { t } = useTranslation('toCase');
  return <Badge tone={status === 'closed' ? 'neutral' : 'info'}>{t(`status.${status}`)}</Badge>;
}
