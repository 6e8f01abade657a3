import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { useShowsPeriod } from '#services/period/address';
import { usePeriod } from '#services/period/period';
import { ImportState } from '#services/coverage/ImportState';
import { Freshness } from '#services/api/Freshness';
import { useAuth } from '#services/account/account';
import { useMayOpen } from '#services/account/menu';
import { useCoverage } from '#services/coverage/useCoverage';
import { Link } from '#services/navigation/navigate';
import { boundsOf } from '@parapet/domain/time/period';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { buttonClass } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Backlog } from './Backlog';
import { LogsCard } from './LogsCard';
import styles from './overview.module.css';
import { RulesCard } from './RulesCard';
import { TopHosts, TopRules } from './TopCards';
import { links } from '#routes/links';

function NoLogs() {
  const { t } = useTranslation('overview');
  const mayEdit = useAuth().rights.sources?.edit === 1;
  const mayImport = useMayOpen()(links.sources()) && mayEdit;
  if (useCoverage().data?.importing) return null;
  const action = mayImport && (
    <Link className={buttonClass('primary', 'small')} to={links.sources()}>
      {t('noLogs.import')}
    </Link>
  );
  return (
    <Notice title={t('noLogs.title')} actions={action}>
      {t('noLogs.hint')}
    </Notice>
  );
}

export function OverviewPage({ actions }: { actions?: ReactNode }) {
  const { t } = useTranslation(['overview', 'common']);
  const period = boundsOf(usePeriod());
  useShowsPeriod();
  const overview = api.useQuery(
    'get',
    '/ui/ext/v1/overview',
    { params: { query: period } },
    { placeholderData: keepPreviousData, staleTime: 0 },
  );

  return (
    <Page>
      <PageHeader title={t('title')} subtitle={t('subtitle')} actions={actions} />
      <ImportState />
      {overview.data && <Freshness query={overview} title={t('stale')} />}
      {overview.data?.logsTotal === 0 && <NoLogs />}
      <Backlog backlog={overview.data?.backlog} period={period} />
      <Loaded
        query={overview}
        freshness={null}
        skeleton={<Skeleton height={420} label={t('common:loading')} />}
      >
        {({ topRules, topHosts, logs, logsTotal, rules }) => (
          <>
            <div className={styles.tops}>
              <TopRules rows={topRules} period={period} />
              <TopHosts rows={topHosts} />
            </div>
            {logs.length > 0 && <LogsCard logs={logs} total={logsTotal} />}
            <RulesCard {...rules} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
