import { PlainPage } from '#services/session/PlainPage';
import { outsideLinks } from '#routes/links';
import { buttonClass } from '@parapet/ui/controls/Button';
import { LogOut } from 'lucide-react';
import { useTranslation } from 'react-i18next';

export function SignedOutPage() {
  const { t } = useTranslation('session');
  const declinedTerms = new URLSearchParams(location.search).get('t') === 'legalModal';
  return (
    <PlainPage icon={LogOut} title={t('signedOut.title')}>
      <p>{t(declinedTerms ? 'signedOut.terms' : 'signedOut.hint')}</p>
      <a className={buttonClass('primary')} href={outsideLinks.signIn('/')}>
        {t('signInAgain')}
      </a>
    </PlainPage>
  );
}
