import { ObjectLink } from '#services/drawer/ObjectLink';
import { DASH } from '#services/time/formats';
import { useFormat } from '#services/time/useFormat';
import { TimeSpan } from '#services/coverage/TimeSpan';
import type { Schemas } from '@parapet/api-contract';
import { shortChannel } from '@parapet/domain/logs/channel';
import { axisAround, lengthOf, type EventSpan } from '@parapet/domain/logs/timeline';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Inline } from '@parapet/ui/layout/Inline';
import { Muted } from '@parapet/ui/content/Muted';
import { Table, type Column } from '@parapet/ui/table/Table';
import { ZoomOut } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LogBar } from './LogBar';
import styles from './overview.module.css';

type Log = Schemas['LogSpan'];

const FIRST_SHOWN = 12;

const nameOf = ({ host, channel }: Log) => `${host?.name ?? ''} ${shortChannel(channel)}`.trim();

export function LogsCard({ logs, total }: { logs: Log[]; total: number }) {
  const { t } = useTranslation('overview');
  const format = useFormat();
  const [showsAll, setShowsAll] = useState(false);
  const [zoom, setZoom] = useState<EventSpan>();
  const rows = logs
    .slice(0, showsAll ? undefined : FIRST_SHOWN)
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
  const axis = axisAround(zoom ? [zoom] : rows);
  const tick = ['year', 'day'].includes(lengthOf(axis).unit) ? format.date : format.dateTime;

  function length(log: Log) {
    const { amount, unit } = lengthOf(log);
    const maximumFractionDigits = amount < 10 ? 1 : 0;
    return amount.toLocaleString(format.locale, { style: 'unit', unit, maximumFractionDigits });
  }

  const columns: Column<Log>[] = [
    {
      id: 'host',
      header: t('host'),
      width: '16%',
      cell: ({ host }) => (host ? <ObjectLink object={host} /> : DASH),
    },
    {
      id: 'log',
      header: t('logs.log'),
      width: '13%',
      cell: ({ channel }) => <span title={channel}>{shortChannel(channel) || DASH}</span>,
    },
    {
      id: 'events',
      header: t('logs.events'),
      width: 96,
      align: 'right',
      cell: ({ events }) => format.number(events),
    },
    { id: 'span', header: t('logs.span'), width: 164, cell: (log) => <TimeSpan {...log} /> },
    { id: 'length', header: t('logs.length'), width: 96, align: 'right', cell: length },
    {
      id: 'bar',
      header: (
        <Inline justify="between" gap={4}>
          <span>{tick(axis.firstEvent)}</span> <span>{tick(axis.lastEvent)}</span>
        </Inline>
      ),
      cell: (log) => (
        <LogBar
          log={log}
          axis={axis}
          label={t('logs.zoom', { name: nameOf(log) })}
          onZoom={() => setZoom(log)}
        />
      ),
    },
  ];

  const zoomOut = (
    <Button size="small" icon={ZoomOut} onClick={() => setZoom(undefined)}>
      {t('logs.zoomOut')}
    </Button>
  );

  return (
    <Card
      flush
      title={t('logs.title')}
      actions={zoom ? zoomOut : <Muted small>{t('logs.hint')}</Muted>}
    >
      <Table
        label={t('logs.title')}
        rows={rows}
        columns={columns}
        rowKey={({ host, channel }) => `${host?.id} ${channel}`}
      />
      {total > rows.length && (
        <div className={styles.footer}>
          <Muted>{t('logs.largest', { shown: rows.length, total })}</Muted>
          {logs.length > rows.length && (
            <Button size="small" onClick={() => setShowsAll(true)}>
              {t('showMore')}
            </Button>
          )}
        </div>
      )}
    </Card>
  );
}
