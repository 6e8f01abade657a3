import { useAuth, useHasExtension } from '#services/account/account';
import { NeedsExtension } from '#services/account/NeedsExtension';
import { lazyPart } from '#services/loading/on-demand';
import type { PageHandle } from '#services/navigation/feature-routes';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import i18next from 'i18next';
import { Lock } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { AlertList } from './list/AlertList';
import { SimulateButton } from './SimulateButton';

const AlertPage = lazyPart(
  async () => (await import('./alert/AlertPage')).AlertPage,
  'alert',
  'events',
  'queue',
);

const handle: PageHandle = {
  crumb: ({ alertId }) => alertId ?? i18next.t('workbench:title'),
};

function WorkbenchPage() {
  const { t } = useTranslation(['workbench', 'common']);
  const { alertId } = useParams();
  const hasAlerts = useHasExtension('alerts');
  const mayView = useAuth().rights.workbench?.view === 1;
  // An alert keeps its page through a merge, and so whatever is being typed there.
  const [pageKeys, setPageKeys] = useState<ReadonlyMap<string, string>>(new Map());

  if (hasAlerts && mayView) {
    if (!alertId) return <AlertList />;
    const key = pageKeys.get(alertId) ?? alertId;
    const keepPage = (intoId: string) => setPageKeys(new Map(pageKeys).set(intoId, key));
    return <AlertPage key={key} id={alertId} onMerged={keepPage} />;
  }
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

export const workbenchRoute = { Component: WorkbenchPage, handle };
