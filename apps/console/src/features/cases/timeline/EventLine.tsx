import { links } from '#routes/links';
import { useHasExtension } from '#services/account/account';
import { client } from '#services/api/client';
import { PinButton } from '#services/cases/PinButton';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { FieldExcerpt } from '#services/events/FieldExcerpt';
import { RecordLink } from '#services/events/RecordLink';
import { ScoreBadge } from '#services/events/ScoreBadge';
import { LinkIfAllowed } from '#services/links/LinkIfAllowed';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { knownFromEvent } from '@parapet/domain/objects/event-steps';
import { Badge } from '@parapet/ui/content/Badge';
import { Muted } from '@parapet/ui/content/Muted';
import { Inline } from '@parapet/ui/layout/Inline';
import { FileText, Pin } from 'lucide-react';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import shared from '../cases.module.css';
import { ItemButtons } from '../parts/ItemButtons';
import { Byline } from '../parts/Said';
import styles from './timeline.module.css';

type Line = Schemas['CaseLine'];

const ALERTS_NAMED = 5;

function Alerts({ alerts }: Pick<Line, 'alerts'>) {
  const { t } = useTranslation(['cases', 'toCase']);
  const named = alerts.filter(({ omitted }, place) => place < ALERTS_NAMED || omitted);
  return (
    <>
      {named.map((alert) => (
        <Inline key={alert.id} gap={6} className={styles.alert}>
          <ScoreBadge alert={alert} />
          <LinkIfAllowed to={links.alert(alert.id)}>{alert.name}</LinkIfAllowed>
          {alert.omitted && (
            <Muted small>{t('timeline.omittedHere', { count: alert.omitted })}</Muted>
          )}
        </Inline>
      ))}
      {alerts.length > named.length && (
        <Muted small>{t('toCase:others', { number: alerts.length - named.length })}</Muted>
      )}
    </>
  );
}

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
      <Alerts alerts={alerts} />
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
