import { useTranslation } from 'react-i18next';
import { api } from '#services/api/client';
import { useFailureWarning } from '../outcomes';

export function useAppliances(enabled: boolean) {
  const { t } = useTranslation('simulator');
  const query = api.useQuery('get', '/ui/ani/dms/api/v1/get_simulation_device_list', undefined, {
    enabled,
    gcTime: 0,
  });
  useFailureWarning(t('form.appliancesFailed'), query.error);
  return query;
}

export type Appliances = ReturnType<typeof useAppliances>;
