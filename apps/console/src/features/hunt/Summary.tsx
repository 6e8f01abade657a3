import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';

export function Summary({ page: { total, searched } }: { page: Schemas['HuntPage'] }) {
  const { t } = useTranslation('hunt');
  return (
    <span role="status">
      {t('summary', { count: searched.events, total })} {searched.importing && t('importing')}
    </span>
  );
}
