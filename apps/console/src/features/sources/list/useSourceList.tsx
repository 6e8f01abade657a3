import { exportedTime } from '#services/sharing/download';
import type { List, ListColumn } from '#services/lists/list-types';
import { DASH } from '#services/time/formats';
import { useFormat } from '#services/time/useFormat';
import { TimeSpan } from '#services/coverage/TimeSpan';
import { shortChannel } from '@parapet/domain/logs/channel';
import { Badge } from '@parapet/ui/content/Badge';
import { useTranslation } from 'react-i18next';
import styles from '../sources.module.css';
import { FileCell } from './FileCell';
import { STATUS_TONES, STATUSES, type Source } from './source';

const PLAIN = ['path', 'status', 'format', 'sha256'] as const;
const COUNTS = ['records', 'events', 'duplicates', 'rejected'] as const;
const TIMES = ['firstEvent', 'lastEvent', 'importedAt'] as const;
const LISTS = ['hosts', 'channels', 'problems', 'notes'] as const;

type Exported = Exclude<keyof Source, 'id' | 'live'>;

const firstOf = ([first, ...rest]: string[] = []) =>
  rest.length > 0 ? `${first} +${rest.length}` : first;

export function useSourceList() {
  const { t } = useTranslation('sources');
  const format = useFormat();
  const sorted = (id: string, header: string) => ({ id, header, sortable: true, value: () => '' });

  const columns: ListColumn<Source>[] = [
    { ...sorted('path', t('column.file')), wrap: true, cell: (row) => <FileCell source={row} /> },
    {
      ...sorted('status', t('column.status')),
      width: 122,
      cell: ({ status, format: name, live }) => (
        <>
          <Badge tone={STATUS_TONES[status]}>{t(`status.${status}`)}</Badge>
          <div className={styles.aside}>
            {[name, live && t('live.mark')].filter(Boolean).join(' · ')}
          </div>
        </>
      ),
    },
    {
      ...sorted('records', t('column.records')),
      width: 124,
      align: 'right',
      highestFirst: true,
      cell: ({ records, duplicates, rejected }) => (
        <>
          {format.number(records)}
          {duplicates > 0 && (
            <div className={styles.aside}>{t('duplicates', { count: duplicates })}</div>
          )}
          {rejected > 0 && (
            <div className={styles.problem}>{t('rejected', { number: rejected })}</div>
          )}
        </>
      ),
    },
    { ...sorted('firstEvent', t('column.span')), width: 164, cell: (row) => <TimeSpan {...row} /> },
    {
      ...sorted('hosts', t('column.origin')),
      sortable: false,
      width: '16%',
      cell: ({ hosts = [], channels = [] }) => (
        <div title={[...hosts, ...channels].join('\n')}>
          <div className={styles.line}>{firstOf(hosts) ?? DASH}</div>
          <div className={styles.aside}>{firstOf(channels.map(shortChannel))}</div>
        </div>
      ),
    },
  ];

  const list: List<'/ui/ext/v1/sources'> = {
    title: t('title'),
    path: '/ui/ext/v1/sources',
    rowKey: ({ id }) => id,
    columns,
    filters: [
      {
        name: 'status',
        label: t('column.status'),
        options: STATUSES.map((value) => ({ value, label: t(`status.${value}`) })),
      },
    ],
  };

  const exported = <Id extends Exported>(
    ids: readonly Id[],
    write: (value: Source[Id]) => string | number | undefined,
  ) =>
    ids.map((id) => ({
      header: t(`column.${id as Exported}`),
      value: (row: Source) => write(row[id]),
    }));

  const exportColumns = [
    ...exported([...PLAIN, ...COUNTS], (value) => value),
    ...exported(TIMES, (time) => exportedTime(time)),
    ...exported(LISTS, (texts) => texts?.join('\n')),
  ];

  return { list, exportColumns };
}
