import { api } from '#services/api/client';
import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';

/** Who can own something, after `nobody`. The present owner stays a choice, even one who has left. */
export function useOwnerOptions(present?: Schemas['AlertOwner'] | null, nobody = '') {
  const { t } = useTranslation('cases');
  const owners = api.useQuery('get', '/ui/ext/v1/alert-owners').data?.items ?? [];
  const all =
    present && !owners.some(({ id }) => id === present.id) ? [present, ...owners] : owners;
  return [
    { value: nobody, label: t('unassigned') },
    ...all.map(({ id, name }) => ({ value: id, label: name })),
  ];
}
