import { useAuth, useHasExtension } from '#services/account/account';
import { Freshness } from '#services/api/Freshness';
import { Boundary } from '#services/errors/Boundary';
import { useUrlState } from '#services/lists/useUrlState';
import { NeedsExtension } from '#services/account/NeedsExtension';
import { lazyPart } from '#services/loading/on-demand';
import { Link } from '#services/navigation/navigate';
import { links } from '#routes/links';
import { Button, buttonClass } from '@parapet/ui/controls/Button';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { Coins, FileStack, Gauge, SlidersHorizontal } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { AlertsCard } from './AlertsCard';
import { AssetsCard } from './AssetsCard';
import styles from './dashboard.module.css';
import { RiskCard, RiskTiles } from './CompanyRisk';
import { useRiskOverview } from './useRiskOverview';

const DIALOGS = ['creditsettings', 'configData'] as const;

const SettingsDialog = lazyPart(async () => (await import('./SettingsDialog')).SettingsDialog);

const OverviewPage = lazyPart(
  async () => (await import('./overview/OverviewPage')).OverviewPage,
  'overview',
  'coverage',
);

function useHasOverview() {
  const { rights } = useAuth();
  return useHasExtension('overview') && rights.workbench?.view === 1;
}

function Dashboard() {
  const { t } = useTranslation('dashboard');
  const { params, update } = useUrlState();
  const { rights } = useAuth();
  const hasAlerts = useHasExtension('alerts') && rights.workbench?.view === 1;
  const hasOverview = useHasOverview();
  const overview = useRiskOverview();
  const dialog = DIALOGS.find((name) => params.get(name) === '1');
  // A dialog changes no filter, so the asset list behind it stays on its page.
  const page = params.get('page') ?? undefined;

  return (
    <Page>
      <PageHeader
        title={t('title')}
        subtitle={t('subtitle')}
        actions={
          <>
            {hasOverview && (
              <Link className={buttonClass('secondary')} to={links.overview()}>
                <FileStack size={15} aria-hidden />
                {t('toOverview')}
              </Link>
            )}
            <Button icon={SlidersHorizontal} onClick={() => update({ configData: '1', page })}>
              {t('configData.title')}
            </Button>
            <Button icon={Coins} onClick={() => update({ creditsettings: '1', page })}>
              {t('creditsettings.title')}
            </Button>
          </>
        }
      />
      {overview.data && <Freshness query={overview} />}
      <RiskTiles overview={overview.data} />
      <div className={styles.charts}>
        <RiskCard overview={overview} />
        {hasAlerts && <AlertsCard />}
      </div>
      <AssetsCard />
      <Boundary resetKey={dialog}>
        {dialog && (
          <SettingsDialog
            key={dialog}
            name={dialog}
            onClose={() => update({ [dialog]: undefined, page }, { replace: true })}
          />
        )}
      </Boundary>
    </Page>
  );
}

export function DashboardPage() {
  const { t } = useTranslation(['dashboard', 'common']);
  const maySeeRisk = useAuth().rights.ciso?.view === 1;
  const hasRisk = useHasExtension('dashboard');
  const isAsked = useUrlState().params.get('view') === 'overview';
  if (useHasOverview() && (isAsked || !hasRisk)) {
    const toRisk = hasRisk && maySeeRisk && (
      <Link className={buttonClass('secondary')} to={links.dashboard()}>
        <Gauge size={15} aria-hidden />
        {t('companyRisk')}
      </Link>
    );
    return <OverviewPage actions={toRisk} />;
  }
  if (!maySeeRisk) {
    return (
      <Page>
        <PageHeader title={t('title')} subtitle={t('common:error.forbidden')} />
      </Page>
    );
  }
  return (
    <NeedsExtension name="dashboard">
      <Dashboard />
    </NeedsExtension>
  );
}
