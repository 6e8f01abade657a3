import { api } from '#services/api/client';
import { ListFilters } from '#services/lists/ListFilters';
import { useTranslation } from 'react-i18next';
import { SEVERITIES, STATUSES, VERDICTS } from '../alert-values';
import { useAlertQuery } from './useAlertQuery';

export function AlertFilters() {
  const { t } = useTranslation(['workbench', 'common']);
  const { filters, hasTriage } = useAlertQuery();
  const people = api.useQuery('get', '/ui/ext/v1/alert-owners').data?.items ?? [];
  const views = [
    { id: '@me', name: t('views.mine') },
    { id: 'none', name: t('unassigned') },
  ];
  const owners = hasTriage ? [...views, ...people] : people;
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
  const byVerdict = {
    name: 'verdict',
    label: t('verdict.label'),
    options: VERDICTS.map((value) => ({ value, label: t(`verdict.${value}`) })),
    value: filters.verdict ?? [],
  };

  return (
    <ListFilters
      keywordLabel={hasTriage ? undefined : t('filter')}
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
        ...(hasTriage ? [byVerdict] : []),
        ...(choices.length > 0 ? [byOwner] : []),
      ]}
    />
  );
}
