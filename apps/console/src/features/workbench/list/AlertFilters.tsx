import { api } from '#services/api/client';
import { ListFilters } from '#services/lists/ListFilters';
import { useTranslation } from 'react-i18next';
import { SEVERITIES, STATUSES } from '../alert-values';
import { useAlertQuery } from './useAlertQuery';

export function AlertFilters() {
  const { t } = useTranslation(['workbench', 'common']);
  const { filters } = useAlertQuery();
  const owners = api.useQuery('get', '/ui/ext/v1/alert-owners').data?.items ?? [];
  // A filter in force stays in sight, although the owners' names could not be read.
  const { owner } = filters;
  const choices =
    owner && !owners.some(({ id }) => id === owner)
      ? [...owners, { id: owner, name: owner }]
      : owners;
  const byOwner = {
    name: 'owner',
    label: t('owner'),
    options: choices.map(({ id, name }) => ({ value: id, label: name })),
    value: owner ? [owner] : [],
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
        ...(choices.length > 0 ? [byOwner] : []),
      ]}
    />
  );
}
