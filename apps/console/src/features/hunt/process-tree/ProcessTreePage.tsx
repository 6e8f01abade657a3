import { useHasExtension } from '#services/account/account';
import { NeedsExtension } from '#services/account/NeedsExtension';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { useCrumb } from '#services/navigation/page-detail';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Notice } from '@parapet/ui/states/Notice';
import { SearchX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ProcessDetails } from './ProcessDetails';
import { Tree } from './Tree';
import styles from './tree.module.css';
import { useTreeAddress } from './useTreeAddress';

export function ProcessTreePage() {
  const { t } = useTranslation('processTree');
  const { processId, selectedId } = useTreeAddress();
  const query = api.useQuery(
    'get',
    '/ui/ext/v1/hunt/process-lineage',
    { params: { query: { processId } } },
    { enabled: useHasExtension('hunting') && processId !== '' },
  );
  const host = query.data?.host;
  useCrumb(t('title'));
  const missing = (
    <EmptyState icon={SearchX} title={t('missing.title')}>
      {t('missing.hint')}
    </EmptyState>
  );

  return (
    <Page>
      <PageHeader title={t('title')} subtitle={host && <ObjectLink object={host} />} />
      <NeedsExtension name="hunting">
        {processId === '' ? (
          missing
        ) : (
          <Loaded query={query} empty={missing}>
            {(lineage) => (
              <>
                {lineage.importing && <Notice tone="info">{t('importing')}</Notice>}
                <div className={styles.frame}>
                  <div className={styles.split}>
                    <Tree key={lineage.process.id} lineage={lineage} />
                    <ProcessDetails
                      id={selectedId ?? lineage.process.id}
                      centreId={lineage.process.id}
                    />
                  </div>
                </div>
              </>
            )}
          </Loaded>
        )}
      </NeedsExtension>
    </Page>
  );
}
