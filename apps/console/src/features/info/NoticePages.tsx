import { routeTitle } from '#services/account/menu';
import { links } from '#routes/links';
import { routeOfMenuId } from '#routes/table';
import { useOffers } from '#services/account/offers';
import { Link } from '#services/navigation/navigate';
import { buttonClass } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Page } from '@parapet/ui/layout/Page';
import { ShieldBan, Unplug, Wrench } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';

export function DeniedPage() {
  const { t } = useTranslation('info');
  const [params] = useSearchParams();
  const route = routeOfMenuId(Number(params.get('currentMenuId')));
  const { company } = useOffers();
  const lacking = route ? t('denied.page', { page: routeTitle(route) }) : t('denied.text');
  const home = (
    <Link to={links.home()} className={buttonClass('primary')}>
      {t('denied.action')}
    </Link>
  );
  return (
    <Page>
      <Card>
        <EmptyState
          icon={company ? ShieldBan : Unplug}
          titleAs="h1"
          title={t(company ? 'denied.title' : 'denied.notOffered')}
          action={home}
        >
          {company ? lacking : t('denied.notOfferedText')}
        </EmptyState>
      </Card>
    </Page>
  );
}

export function MaintenancePage() {
  const { t } = useTranslation('info');
  const retry = (
    <Link to={links.home()} reloadDocument className={buttonClass('primary')}>
      {t('maintenance.action')}
    </Link>
  );
  return (
    <Page>
      <Card>
        <EmptyState icon={Wrench} titleAs="h1" title={t('maintenance.title')} action={retry}>
          {t('maintenance.text')}
        </EmptyState>
      </Card>
    </Page>
  );
}
