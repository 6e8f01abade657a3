import { PlainPage } from '#services/session/PlainPage';
import { pageForRetry } from '#services/session/sign-in';
import { buttonClass } from '@parapet/ui/controls/Button';
import { ServerCrash } from 'lucide-react';
import { useTranslation } from 'react-i18next';

export function InfoPage() {
  const { t } = useTranslation(['session', 'common']);
  const query = new URLSearchParams(location.hash.split('?')[1]);
  // Anyone can write this address, so it must not put sentences under the product's name.
  const code = query.get('error_code')?.match(/^\d{1,9}$/)?.[0];
  const id = query.get('trace')?.match(/^[\w-]{1,64}$/)?.[0];

  return (
    <PlainPage icon={ServerCrash} title={t('info.title')}>
      <p>{t('info.hint')}</p>
      <div>
        {code && <div>{t('info.code', { code })}</div>}
        {id && <small>{t('common:error.trace', { id })}</small>}
      </div>
      <a className={buttonClass('primary')} href={pageForRetry()}>
        {t('info.retry')}
      </a>
    </PlainPage>
  );
}
