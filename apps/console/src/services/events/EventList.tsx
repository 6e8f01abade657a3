import { useHasExtension } from '#services/account/account';
import { PinButton } from '#services/cases/PinButton';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { knownFromEvent } from '@parapet/domain/objects/event-steps';
import type { Step } from '@parapet/domain/objects/trail';
import { Badge } from '@parapet/ui/content/Badge';
import { Inline } from '@parapet/ui/layout/Inline';
import { Muted } from '@parapet/ui/content/Muted';
import { FileText } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './EventList.module.css';
import { FieldExcerpt } from './FieldExcerpt';
import { MatchedFields } from './MatchedFields';
import { RecordLink } from './RecordLink';

type ToStep = (object: Schemas['ObjectRef']) => Step & { name: string };

function EventLine({
  event,
  toStep,
  action,
}: { event: Schemas['AlertEvent'] } & Pick<EventListProps, 'toStep' | 'action'>) {
  const { t } = useTranslation('events');
  const format = useFormat();
  const descriptionId = useId();
  const hasRecords = useHasExtension('events');
  const { time, description, techniqueId, objects, eventId, log, matched, commandLine } = event;
  return (
    <li>
      <Inline gap={8}>
        <Muted>{format.dateTime(time)}</Muted>
        {log && <Badge tone="neutral">{revealControls(log)}</Badge>}
        {techniqueId && <Badge tone="neutral">{techniqueId}</Badge>}
        {eventId && hasRecords && (
          <RecordLink eventId={eventId} className={styles.open} aria-describedby={descriptionId}>
            <FileText size={14} aria-hidden />
            {t('open')}
          </RecordLink>
        )}
        {eventId && hasRecords && <PinButton eventId={eventId} description={description} />}
        {eventId && action?.(eventId)}
      </Inline>
      <p id={descriptionId} className={styles.description}>
        {revealControls(description)}
      </p>
      {commandLine && !matched?.some(({ name }) => name === commandLine.name) && (
        <p>
          <FieldExcerpt field={commandLine} />
        </p>
      )}
      {matched && matched.length > 0 && <MatchedFields fields={matched} />}
      {objects.length > 0 && (
        <div className={styles.objects}>
          {objects.map((object, index) => (
            <ObjectLink
              key={index}
              object={{ ...(toStep?.(object) ?? object), ...knownFromEvent(event, object) }}
            />
          ))}
        </div>
      )}
    </li>
  );
}

interface EventListProps {
  events: readonly Schemas['AlertEvent'][];
  label?: string;
  /** Adds the page's context to the drawers that the objects open. */
  toStep?: ToStep;
  /** A further control for each event that has a record. */
  action?: (eventId: string) => ReactNode;
}

/** Events one below the other, each opening its record. Reads the `events` namespace. */
export function EventList({ events, label, toStep, action }: EventListProps) {
  const { t } = useTranslation('events');
  return (
    <ol aria-label={label ?? t('list')} className={styles.list}>
      {events.map((event, index) => (
        <EventLine
          key={`${index} ${event.eventId}`}
          event={event}
          toStep={toStep}
          action={action}
        />
      ))}
    </ol>
  );
}
