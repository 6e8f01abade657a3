import { api } from '#services/api/client';
import { ListFilters } from '#services/lists/ListFilters';
import { useTranslation } from 'react-i18next';
import { SEVERITIES, STATUSES } from '../alert-values';
import { useAlertQuery } from './useAlertQuery';

export function AlertFilters() {
  const { t } = useTranslation(['workbench', 'common']);
  const { filters } = useAlertQuery();
  const owners = api.useQuery('get', '/ui/ext/v1/alert-owners').data?.items ?? [];
  const byOwner = {
    name: 'owner',
    label: t('owner'),
    options: owners.map(({ id, name }) => ({ value: id, label: name })),
    value: filters.owner ? [filters.owner] : [],
    single: true,
  };

  return (
    <ListFilters
      keywordLabel={t('filter')}
      keywordHint={t('filterBy')}
      filters={[
        {
          name: 'severity',
          label: t('severity'),
          options: SEVERITIES.map((value) => ({ value, label: t(`common:verdict.${value}`) })),
          value: filters.severity,
        },
        {
          name: 'status',
          label: t('status.label'),
          options: STATUSES.map((value) => ({ value, label: t(`status.${value}`) })),
          value: filters.status,
        },
        ...(owners.length > 0 ? [byOwner] : []),
      ]}
    />
  );
}
