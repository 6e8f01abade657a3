import { client } from '#services/api/client';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { dayjs } from '@parapet/domain/time/dayjs';
import { Badge } from '@parapet/ui/content/Badge';
import { Inline } from '@parapet/ui/layout/Inline';
import { useTranslation } from 'react-i18next';
import shared from '../cases.module.css';
import { ItemButtons } from '../parts/ItemButtons';
import { Byline } from '../parts/Said';
import { EventLine } from './EventLine';
import styles from './timeline.module.css';

type Line = Schemas['CaseLine'];

interface LinesProps {
  caseId: string;
  lines: Line[];
  onEditEntry: (entry: Schemas['CaseEntry']) => void;
  onEditPin: (pin: Schemas['CasePin']) => void;
}

/** A new day, and a pause of an hour or more, which lines of equal height would hide. */
function Break({ time, before }: { time: number; before?: number }) {
  const { t } = useTranslation('cases');
  const { date } = useFormat();
  const pause = dayjs.duration(Math.abs(time - (before ?? time)));
  const [hours, days] = [Math.round(pause.asHours()), Math.round(pause.asDays())];
  const isNewDay = date(time) !== date(before);
  if (!isNewDay && pause.asHours() < 1) return null;
  return (
    <div className={styles.break}>
      {isNewDay && <b>{date(time)}</b>}
      {pause.asHours() >= 1 &&
        (hours < 48 ? t('timeline.hours', { count: hours }) : t('timeline.days', { count: days }))}
    </div>
  );
}

const reasonFor = ({ entry, pins }: Line) => (entry ? 'entry' : pins.length > 0 ? 'pin' : 'alert');

export function Lines({ caseId, lines, onEditEntry, onEditPin }: LinesProps) {
  const { t } = useTranslation('cases');
  const format = useFormat();

  const statement = (entry: Schemas['CaseEntry']) => (
    <div className={styles.entry}>
      <div className={shared.grow}>
        <p className={shared.prose}>{entry.text}</p>
        <Inline>
          <Badge tone="info">{t('entry.mark')}</Badge>
          <Byline {...entry} />
        </Inline>
      </div>
      <ItemButtons
        name={entry.text}
        onEdit={() => onEditEntry(entry)}
        remove={(headers) =>
          client.DELETE('/ui/ext/v1/cases/{id}/entries/{itemId}', {
            params: { path: { id: caseId, itemId: entry.id } },
            headers,
          })
        }
      />
    </div>
  );

  return (
    <ol aria-label={t('tab.timeline')} className={styles.lines}>
      {lines.map((line, place) => (
        <li key={line.id}>
          <Break time={line.time} before={lines[place - 1]?.time} />
          <div className={styles.line} data-reason={reasonFor(line)}>
            <time dateTime={new Date(line.time).toISOString()} title={format.dateTime(line.time)}>
              {format.timeWithSeconds(line.time)}
            </time>
            <div className={styles.body}>
              {line.entry ? (
                statement(line.entry)
              ) : (
                <EventLine caseId={caseId} line={line} onEdit={onEditPin} />
              )}
            </div>
          </div>
        </li>
      ))}
    </ol>
  );
}
