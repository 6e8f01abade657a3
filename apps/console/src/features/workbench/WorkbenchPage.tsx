import { useAuth, useHasExtension } from '#platform/account';
import { NeedsExtension } from '#platform/NeedsExtension';
import { lazyPart } from '#platform/on-demand';
import { useSubPath } from '#platform/useSubPath';
import { EmptyState } from '@parapet/ui/EmptyState';
import { Page } from '@parapet/ui/Page';
import { PageHeader } from '@parapet/ui/PageHeader';
import { Lock } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { AlertList } from './list/AlertList';
import { SimulateButton } from './SimulateButton';

const AlertPage = lazyPart(async () => (await import('./alert/AlertPage')).AlertPage);

export function WorkbenchPage() {
  const { t } = useTranslation(['workbench', 'common']);
  const [alertId] = useSubPath();
  const hasAlerts = useHasExtension('alerts');
  const mayView = useAuth().rights.workbench?.view === 1;

  if (hasAlerts && mayView)
    return alertId ? <AlertPage key={alertId} id={alertId} /> : <AlertList />;
  return (
    <Page>
      <PageHeader title={t('title')} actions={<SimulateButton />} />
      <NeedsExtension name="alerts">
        <EmptyState icon={Lock} title={t('denied')}>
          {t('common:error.forbidden')}
        </EmptyState>
      </NeedsExtension>
    </Page>
  );
}
