import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Unlink } from 'lucide-react';
import { useTranslation } from 'react-i18next';

/** For a link whose packed id cannot be taken apart. */
export function BadId({ id, form }: { id: string; form: string }) {
  const { t } = useTranslation('drawer');
  return (
    <EmptyState tone="error" icon={Unlink} title={t('badLink.title')}>
      {t('badLink.badId', { value: id, form })}
    </EmptyState>
  );
}
