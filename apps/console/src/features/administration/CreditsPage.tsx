import { api } from '#services/api/client';
import { countColumn } from '#services/lists/columns';
import { ListPage } from '#services/lists/ListPage';
import { useMayOpen } from '#services/account/menu';
import { useFormat } from '#services/time/useFormat';
import { Link } from '#services/navigation/navigate';
import { links } from '#routes/links';
import { buttonClass } from '@parapet/ui/controls/Button';
import { Grid } from '@parapet/ui/layout/Grid';
import { Stat } from '@parapet/ui/content/Stat';
import { useTranslation } from 'react-i18next';

function Balance() {
  const { t } = useTranslation('administration');
  const { number } = useFormat();
  const init = { params: { query: { limit: 1 } } };
  const balance = api.useQuery('get', '/ui/ext/v1/credits', init, { staleTime: 0 }).data?.balance;
  return (
    <Grid min={180}>
      <Stat label={t('credits.purchased')} value={number(balance?.purchased)} />
      <Stat label={t('credits.used')} value={number(balance?.used)} />
      <Stat label={t('credits.left')} value={number(balance && balance.purchased - balance.used)} />
    </Grid>
  );
}

export function CreditsPage() {
  const { t } = useTranslation('administration');
  const settings = links.creditSettings();
  const mayOpen = useMayOpen();
  return (
    <ListPage
      title={t('credits.title')}
      subtitle={t('credits.subtitle')}
      extension="company"
      path="/ui/ext/v1/credits"
      sort={{ id: 'credits', order: 'desc' }}
      rowKey={({ name }) => name}
      actions={
        mayOpen(settings) && (
          <Link className={buttonClass('secondary')} to={settings}>
            {t('credits.settings')}
          </Link>
        )
      }
      columns={[
        { id: 'name', header: t('products.product'), sortable: true, value: (row) => row.name },
        countColumn('assetCount', t('assets')),
        { ...countColumn('creditsEach', t('credits.each')), sortable: false },
        countColumn('credits', t('credits.title')),
      ]}
    >
      <Balance />
    </ListPage>
  );
}
