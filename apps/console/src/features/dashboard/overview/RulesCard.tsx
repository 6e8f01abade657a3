import { links } from '#routes/links';
import { Link } from '#services/navigation/navigate';
import { useRuleRights } from '#services/rules/useRuleRights';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Muted } from '@parapet/ui/content/Muted';
import { Stat } from '@parapet/ui/content/Stat';
import { Table } from '@parapet/ui/table/Table';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './overview.module.css';

const FIRST_SHOWN = 8;
const COUNTS = ['loaded', 'refused', 'blind'] as const;

export function RulesCard({ blindSpots, ...counts }: Schemas['RuleCoverage']) {
  const { t } = useTranslation('overview');
  const format = useFormat();
  const [showsAll, setShowsAll] = useState(false);
  const { mayView } = useRuleRights();
  const rows = showsAll ? blindSpots : blindSpots.slice(0, FIRST_SHOWN);
  return (
    <Card
      flush
      title={t('rules.title')}
      actions={mayView && <Link to={links.rulesTab('blind-spots')}>{t('rules.matrix')}</Link>}
    >
      <div className={styles.ruleCounts}>
        {COUNTS.map((id) => (
          <Stat
            key={id}
            label={t(`rules.${id}`)}
            value={format.number(counts[id])}
            hint={t(`rules.${id}Hint`)}
          />
        ))}
      </div>
      {rows.length > 0 && (
        <Table
          label={t('rules.blindSpots')}
          rows={rows}
          rowKey={({ needs }) => needs}
          columns={[
            { id: 'needs', header: t('rules.blindSpots'), wrap: true, cell: ({ needs }) => needs },
            {
              id: 'rules',
              header: t('rules.title'),
              width: 96,
              align: 'right',
              cell: ({ rules }) => format.number(rules),
            },
          ]}
        />
      )}
      {blindSpots.length > rows.length && (
        <div className={styles.footer}>
          <Muted>{t('rules.commonest', { shown: rows.length, total: blindSpots.length })}</Muted>
          <Button size="small" onClick={() => setShowsAll(true)}>
            {t('showMore')}
          </Button>
        </div>
      )}
    </Card>
  );
}
