import { Badge } from '@parapet/ui/content/Badge';
import type { JournalEntry } from '../../../src/control/types';
import { counted } from '../text';

export function StatusBadge({ call: { status, pending } }: { call: JournalEntry }) {
  if (pending) return <Badge tone="info">Waiting</Badge>;
  if (status === 0) return <Badge tone="high">None</Badge>;
  return <Badge tone={status >= 500 ? 'high' : status >= 400 ? 'medium' : 'low'}>{status}</Badge>;
}

export function CallNote({ call: { unmatched, violations, ruleId } }: { call: JournalEntry }) {
  if (unmatched) return <Badge tone="high">Unmatched</Badge>;
  if (violations.length > 0)
    return <Badge tone="high">{counted(violations.length, 'violation')}</Badge>;
  return ruleId && <Badge tone="info">{ruleId}</Badge>;
}
