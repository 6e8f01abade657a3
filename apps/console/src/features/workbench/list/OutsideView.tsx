import { api } from '#services/api/client';
import { useUrlState } from '#services/lists/useUrlState';
import { Button } from '@parapet/ui/controls/Button';
import { useTranslation } from 'react-i18next';
import { useAlertQuery } from './useAlertQuery';

/** The queue opens on open alerts, where a search for a verdict or a closed alert finds nothing. */
export function OutsideView() {
  const { t } = useTranslation('queue');
  const { update } = useUrlState();
  const { period, filters } = useAlertQuery();
  const { data } = api.useQuery(
    'get',
    '/ui/ext/v1/alerts',
    { params: { query: { ...period, ...filters, status: [], owner: undefined, limit: 1 } } },
    { staleTime: 0 },
  );
  if (!data?.total) return null;
  return (
    <Button variant="primary" onClick={() => update({ status: [], owner: undefined })}>
      {t('none.outside', { count: data.total })}
    </Button>
  );
}
