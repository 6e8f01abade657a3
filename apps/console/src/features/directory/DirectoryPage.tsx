import { useUrlState } from '#services/lists/useUrlState';
import { useOffers } from '#services/account/offers';
import { Card } from '@parapet/ui/layout/Card';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { Tabs } from '@parapet/ui/layout/Tabs';
import { useTranslation } from 'react-i18next';
import { PreReleaseList } from './PreReleaseList';
import { RouteList } from './RouteList';
import { SiteMap } from './SiteMap';
import { useDirectory } from './useDirectory';

export function DirectoryPage() {
  const { t } = useTranslation(['directory', 'prompts']);
  const { chosen, update } = useUrlState();
  const listings = useDirectory();
  const { company } = useOffers();
  const [tab = '1'] = chosen('tab', ['2', '3']);
  const tabs = [
    { id: '1', label: t('siteMap') },
    { id: '2', label: t('title') },
    { id: '3', label: t('prompts:list.title') },
  ];
  return (
    <Page>
      <PageHeader title={t('title')} subtitle={t('subtitle')} />
      <Card flush>
        {/* The other tabs are about what a company may license or opt in to. */}
        {company ? (
          <Tabs
            label={t('title')}
            tabs={tabs}
            value={tab}
            onChange={(tab) => update({ tab }, { replace: true })}
          >
            {tab === '1' && <SiteMap listings={listings} />}
            {tab === '2' && <RouteList listings={listings} />}
            {tab === '3' && <PreReleaseList />}
          </Tabs>
        ) : (
          <SiteMap listings={listings} />
        )}
      </Card>
    </Page>
  );
}
