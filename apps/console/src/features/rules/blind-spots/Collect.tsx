import { links } from '#routes/links';
import { Link } from '#services/navigation/navigate';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { Muted } from '@parapet/ui/content/Muted';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Table } from '@parapet/ui/table/Table';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './matrix.module.css';

const FIRST_SHOWN = 10;

/** The logs that would wake the most rules. */
export function Collect({ collect }: Pick<Schemas['RuleMatrix'], 'collect'>) {
  const { t } = useTranslation('rules', { keyPrefix: 'collect' });
  const format = useFormat();
  const [showsAll, setShowsAll] = useState(false);
  const rows = showsAll ? collect : collect.slice(0, FIRST_SHOWN);
  if (rows.length === 0) return null;
  const count = (id: 'rules' | 'techniques') => ({
    ...({ id, header: t(id), width: 220, align: 'right' } as const),
    cell: (row: (typeof rows)[number]) => format.number(row[id]),
  });
  return (
    <Card flush title={t('title')}>
      <Table
        label={t('title')}
        rows={rows}
        rowKey={({ needs }) => needs}
        columns={[
          {
            id: 'needs',
            header: t('needs'),
            wrap: true,
            cell: ({ needs, unread }) => (
              <>
                <Link to={links.rules({ needs })}>{needs}</Link>{' '}
                {unread && <Muted small>{t('unread')}</Muted>}
              </>
            ),
          },
          count('rules'),
          count('techniques'),
        ]}
      />
      <div className={styles.footer}>
        <Muted small>{t('caveat')}</Muted>
        {collect.length > rows.length && (
          <Button size="small" onClick={() => setShowsAll(true)}>
            {t('showAll', { number: collect.length })}
          </Button>
        )}
      </div>
    </Card>
  );
}
