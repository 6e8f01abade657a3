import { Searched } from '#services/coverage/Searched';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { SearchX } from 'lucide-react';
import { useTranslation } from 'react-i18next';

export function NotInLogs() {
  const { t } = useTranslation('drawer', { keyPrefix: 'evidence' });
  return (
    <EmptyState icon={SearchX} title={t('none')}>
      {t('noneHint')} <Searched />
    </EmptyState>
  );
}
