import { badgeColumn } from '#services/lists/columns';
import { useTranslation } from 'react-i18next';

export function useEnabledColumn() {
  const { t } = useTranslation('administration');
  return badgeColumn<{ enabled?: boolean }>('status', t('status'), ({ enabled }) =>
    enabled ? [t('enabled'), 'low'] : [t('disabled'), 'neutral'],
  );
}
