import { Pager } from '#services/lists/Pager';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { LOOKUP_LIMITS, type Indicator, type Skipped } from '@parapet/domain/indicators/indicator';
import { Mono } from '@parapet/ui/content/Mono';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Table } from '@parapet/ui/table/Table';
import type { Column } from '@parapet/ui/table/Table';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

const ROWS_A_PAGE = 5;

export function useSkipCause() {
  const { t } = useTranslation('search');
  return ({ reason }: Skipped) =>
    t(`skipped.cause.${reason}`, { limit: LOOKUP_LIMITS.valueLength });
}

interface SkippedValuesProps {
  skipped: readonly Skipped[];
  onInclude: (indicators: Indicator[]) => void;
}

/** What was not looked up: what cannot be first, then what is only doubtful. */
export function SkippedValues({ skipped, onInclude }: SkippedValuesProps) {
  const { t } = useTranslation('search', { keyPrefix: 'skipped' });
  const causeOf = useSkipCause();
  const [offset, setOffset] = useState(0);
  const doubtful = skipped.flatMap(({ indicator }) => indicator ?? []);
  const rows = skipped.toSorted((a, b) => Number(!!a.indicator) - Number(!!b.indicator));

  const columns: Column<Skipped>[] = [
    {
      id: 'value',
      header: t('value'),
      wrap: true,
      cell: ({ text }) => <Mono>{revealControls(text)}</Mono>,
    },
    { id: 'cause', header: t('why'), width: '38%', wrap: true, cell: causeOf },
    {
      id: 'place',
      header: t('place'),
      width: '16%',
      wrap: true,
      cell: ({ file, line }) => [line && t('line', { line }), file].filter(Boolean).join(' · '),
    },
    {
      id: 'include',
      header: t('action'),
      width: 112,
      cell: ({ indicator, text }) =>
        indicator && (
          <Button
            size="small"
            aria-label={t('includeOne', { text })}
            onClick={() => onInclude([indicator])}
          >
            {t('include')}
          </Button>
        ),
    },
  ];

  const title = t('title', { count: skipped.length });
  const includeAll = doubtful.length > 1 && (
    <Button size="small" onClick={() => onInclude(doubtful)}>
      {t('includeAll', { total: doubtful.length })}
    </Button>
  );
  return (
    <Card flush title={title} actions={includeAll}>
      <Table
        label={title}
        columns={columns}
        rows={rows.slice(offset, offset + ROWS_A_PAGE)}
        rowKey={({ indicator, text }, index) => indicator?.value ?? `${index} ${text}`}
      />
      {rows.length > ROWS_A_PAGE && (
        <Pager offset={offset} limit={ROWS_A_PAGE} total={rows.length} onChange={setOffset} />
      )}
    </Card>
  );
}
