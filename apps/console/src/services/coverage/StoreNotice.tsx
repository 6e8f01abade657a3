import type { Schemas } from '@parapet/api-contract';
import { Muted } from '@parapet/ui/content/Muted';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';

/** Says that the cluster with the events is down, or lacks some. */
export function StoreNotice({ status, detail, missingEvents }: Schemas['StoreState']) {
  const { t } = useTranslation('coverage');
  if (status === 'ok') return null;
  return (
    <Notice tone={status === 'down' ? 'error' : 'warning'} title={t(`store.${status}`)}>
      {missingEvents ? t('store.missing', { count: missingEvents }) : t(`store.${status}Hint`)}
      {detail && (
        <div lang="en">
          <Muted small>{detail}</Muted>
        </div>
      )}
    </Notice>
  );
}
