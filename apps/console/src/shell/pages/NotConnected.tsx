import { routeTitle, useMayOpen } from '#services/account/menu';
import { links } from '#routes/links';
import type { Route } from '#routes/table';
import { useOffers } from '#services/account/offers';
import { Link } from '#services/navigation/navigate';
import { buttonClass } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { Unplug } from 'lucide-react';
import { useTranslation } from 'react-i18next';

export function NotConnected({ route }: { route: Route }) {
  const { t } = useTranslation('shell');
  const { company } = useOffers();
  const directory = links.platformDirectory();
  const action = useMayOpen()(directory) && (
    <Link to={directory} className={buttonClass()}>
      {t('notConnected.action')}
    </Link>
  );
  return (
    <Page>
      <PageHeader title={routeTitle(route)} />
      <Card>
        <EmptyState icon={Unplug} title={t('notConnected.title')} action={action}>
          {t(company ? 'notConnected.hint' : 'notConnected.notOffered')}
        </EmptyState>
      </Card>
    </Page>
  );
}
