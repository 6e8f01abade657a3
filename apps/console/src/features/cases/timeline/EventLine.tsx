import { useHasExtension } from '#services/account/account';
import { client } from '#services/api/client';
import { PinButton } from '#services/cases/PinButton';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { FieldExcerpt } from '#services/events/FieldExcerpt';
import { RecordLink } from '#services/events/RecordLink';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { knownFromEvent } from '@parapet/domain/objects/event-steps';
import { Badge } from '@parapet/ui/content/Badge';
import { Muted } from '@parapet/ui/content/Muted';
import { FileText, Pin } from 'lucide-react';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import shared from '../cases.module.css';
import { ItemButtons } from '../parts/ItemButtons';
import { Byline } from '../parts/Said';
import { LineAlerts } from './LineAlerts';
import styles from './timeline.module.css';

type Line = Schemas['CaseLine'];

interface EventLineProps {
  caseId: string;
  line: Line;
  onEdit: (pin: Schemas['CasePin']) => void;
}

export function EventLine({ caseId, line, onEdit }: EventLineProps) {
  const { t } = useTranslation(['cases', 'events']);
  const hasRecords = useHasExtension('events');
  const descriptionId = useId();
  const { description, event, missing, alerts, pins } = line;
  return (
    <>
      <div className={styles.heading}>
        <p id={descriptionId} className={shared.prose}>
          {revealControls(description)}{' '}
          {event?.log && <Badge tone="neutral">{revealControls(event.log)}</Badge>}
          {missing && <Badge tone="medium">{t('timeline.sourceRemoved')}</Badge>}
        </p>
        {event?.eventId && hasRecords ? (
          <div className={styles.actions}>
            <RecordLink eventId={event.eventId} aria-describedby={descriptionId}>
              <FileText size={14} aria-hidden />
              {t('events:open')}
            </RecordLink>
            <PinButton eventId={event.eventId} description={description} />
          </div>
        ) : (
          !missing && <Muted small>{t('timeline.noRecord')}</Muted>
        )}
      </div>
      {event?.commandLine && (
        <p>
          <FieldExcerpt field={event.commandLine} />
        </p>
      )}
      {event && event.objects.length > 0 && (
        <div className={styles.objects}>
          {event.objects.map((object, index) => (
            <ObjectLink key={index} object={{ ...object, ...knownFromEvent(event, object) }} />
          ))}
        </div>
      )}
      {alerts.length > 0 && <LineAlerts alerts={alerts} />}
      {pins.map((pin) => (
        <div key={pin.id} className={styles.pin}>
          <Pin size={14} role="img" aria-label={t('timeline.cited.pin')} />
          <div className={shared.grow}>
            {pin.comment && <p className={shared.prose}>{pin.comment}</p>}
            <Byline {...pin} />
          </div>
          <ItemButtons
            name={t('pin.of', { name: pin.author })}
            onEdit={() => onEdit(pin)}
            remove={(headers) =>
              client.DELETE('/ui/ext/v1/cases/{id}/pins/{itemId}', {
                params: { path: { id: caseId, itemId: pin.id } },
                headers,
              })
            }
          />
        </div>
      ))}
    </>
  );
}
