import { useAuth } from '#services/account/account';
import { copyText } from '#services/sharing/clipboard';
import { useRecentErrors } from '#services/errors/recent-errors';
import { now } from '#services/time/clock';
import { useOffers } from '#services/account/offers';
import { Badge } from '@parapet/ui/content/Badge';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { Table, type Column } from '@parapet/ui/table/Table';
import { Copy, RotateCw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { RecentErrors } from './RecentErrors';
import { useChecks, type Check } from './useChecks';

const TONES = {
  running: 'neutral',
  unknown: 'neutral',
  passed: 'low',
  warning: 'medium',
  failed: 'high',
} as const;

export function DiagnosisPage() {
  const { t } = useTranslation('diagnosis');
  const { region, companyGUID } = useAuth();
  const company = useOffers().company ? { region, companyGUID } : {};
  const { checks, isRunning, runAgain } = useChecks();

  const columns: Column<Check>[] = [
    { id: 'name', header: t('column.check'), width: 200, cell: ({ name }) => t(`${name}.name`) },
    {
      id: 'result',
      header: t('column.result'),
      width: 150,
      cell: ({ result }) => <Badge tone={TONES[result]}>{t(`result.${result}`)}</Badge>,
    },
    { id: 'detail', header: t('column.detail'), wrap: true, cell: ({ detail }) => detail },
  ];

  function copyReport() {
    const iso = (time: number) => new Date(time).toISOString();
    const errors = useRecentErrors.getState().errors.map((e) => ({ ...e, time: iso(e.time) }));
    const browser = navigator.userAgent;
    const report = { time: iso(now()), ...company, browser, checks, errors };
    void copyText(JSON.stringify(report, null, 2));
  }

  return (
    <Page>
      <PageHeader
        title={t('title')}
        subtitle={t('subtitle')}
        actions={
          <>
            <Button icon={Copy} onClick={copyReport}>
              {t('copyReport')}
            </Button>
            <Button variant="primary" icon={RotateCw} busy={isRunning} onClick={runAgain}>
              {t('runAgain')}
            </Button>
          </>
        }
      />
      <Card title={t('checks')} flush>
        <Table
          label={t('checkResults')}
          columns={columns}
          rows={checks}
          rowKey={({ name }) => name}
        />
      </Card>
      <RecentErrors />
    </Page>
  );
}
