import { copyText } from '#services/sharing/clipboard';
import { forgetErrors, useRecentErrors, type RecentError } from '#services/errors/recent-errors';
import { useFormat } from '#services/time/useFormat';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { Inline } from '@parapet/ui/layout/Inline';
import { Mono } from '@parapet/ui/content/Mono';
import { Table, type Column } from '@parapet/ui/table/Table';
import { CircleCheck, Copy } from 'lucide-react';
import { useTranslation } from 'react-i18next';

export function RecentErrors() {
  const { t } = useTranslation('diagnosis');
  const format = useFormat();
  const { errors } = useRecentErrors();

  const columns: Column<RecentError>[] = [
    { id: 'time', header: t('column.time'), width: 172, cell: ({ time }) => format.dateTime(time) },
    {
      id: 'problem',
      header: t('column.problem'),
      width: 140,
      cell: ({ failure, status, code }) =>
        t((code ?? status) === status ? `failure.${failure}` : 'failure.numbered', {
          status,
          code,
        }),
    },
    {
      id: 'call',
      header: t('column.call'),
      wrap: true,
      cell: ({ method, path }) => <Mono>{`${method} ${path}`}</Mono>,
    },
    {
      id: 'trace',
      header: t('column.trace'),
      width: 288,
      cell: ({ traceId }) => (
        <Inline gap={4} wrap={false}>
          <Mono>{traceId}</Mono>
          <IconButton
            icon={Copy}
            size="small"
            label={t('copyTrace')}
            onClick={() => void copyText(traceId)}
          />
        </Inline>
      ),
    },
  ];

  const clear = (
    <Button size="small" onClick={forgetErrors}>
      {t('errors.clear')}
    </Button>
  );
  return (
    <Card title={t('errors.title')} actions={errors.length > 0 && clear} flush>
      <Table
        label={t('errors.table')}
        columns={columns}
        rows={errors}
        rowKey={({ traceId }) => traceId}
        empty={
          <EmptyState icon={CircleCheck} title={t('errors.none')}>
            {t('errors.hint')}
          </EmptyState>
        }
      />
    </Card>
  );
}
