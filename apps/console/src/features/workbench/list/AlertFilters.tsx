import { api } from '#services/api/client';
import { KeywordFilter } from '#services/lists/KeywordFilter';
import { useUrlState } from '#services/lists/useUrlState';
import { MultiSelect } from '@parapet/ui/controls/MultiSelect';
import { useTranslation } from 'react-i18next';
import { SEVERITIES, STATUSES } from '../alert-values';
import { useAlertQuery } from './useAlertQuery';

export function AlertFilters() {
  const { t } = useTranslation(['workbench', 'common']);
  const { update } = useUrlState();
  const { filters } = useAlertQuery();
  const owners = api.useQuery('get', '/ui/ext/v1/alert-owners').data?.items ?? [];

  return (
    <>
      <KeywordFilter label={t('filter')} />
      <MultiSelect
        label={t('severity')}
        options={SEVERITIES.map((value) => ({ value, label: t(`common:verdict.${value}`) }))}
        value={filters.severity}
        onChange={(severity) => update({ severity })}
        clearLabel={t('clear')}
      />
      <MultiSelect
        label={t('status.label')}
        options={STATUSES.map((value) => ({ value, label: t(`status.${value}`) }))}
        value={filters.status}
        onChange={(status) => update({ status })}
        clearLabel={t('clear')}
      />
      {owners.length > 0 && (
        <MultiSelect
          label={t('owner')}
          options={owners.map(({ id, name }) => ({ value: id, label: name }))}
          value={filters.owner ? [filters.owner] : []}
          // The platform filters by one owner, so a new choice replaces the last.
          onChange={(ids) => update({ owner: ids.find((id) => id !== filters.owner) })}
          clearLabel={t('clear')}
        />
      )}
    </>
  );
}
