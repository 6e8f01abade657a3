import { useTrail } from '#services/drawer/useTrail';
import { useReadsEvents } from '#services/events/useReadsEvents';
import { Link } from '#services/navigation/navigate';
import { useTranslation } from 'react-i18next';

interface EventCountProps {
  count: number;
  part: string | undefined;
  /** What is counted, for those who hear the link without its row. */
  of: string;
}

/** Opens the events behind it in the Activity tab. Back returns to the count. */
export function EventCount({ count, part, of }: EventCountProps) {
  const { t } = useTranslation('drawer', { keyPrefix: 'evidence' });
  const { steps, current, linkToTrail } = useTrail();
  const text = t('events', { count });
  if (!useReadsEvents() || !part || !current) return text;
  const opened = { ...current, context: { ...current.context, tab: 'activity', part } };
  return (
    <Link to={linkToTrail([...steps.slice(0, -1), opened])} aria-label={`${text}: ${of}`}>
      {text}
    </Link>
  );
}
