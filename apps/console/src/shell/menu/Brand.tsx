import { useAuth } from '#services/account/account';
import { isDemo } from '#services/session/stored-identity';
import { Link } from '#services/navigation/navigate';
import { links } from '#routes/links';
import { Logo } from '@parapet/ui/content/Logo';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { brandKey } from '../account-traits';
import styles from './SideMenu.module.css';

export function Brand({ compact }: { compact: boolean }) {
  const { t } = useTranslation('shell');
  const auth = useAuth();
  const [broken, setBroken] = useState<string>();
  const { enableCustomLogo, headerLogo, fullSizeLogo } = auth.brand ?? {};
  const logo =
    enableCustomLogo && (compact ? (headerLogo ?? fullSizeLogo) : (fullSizeLogo ?? headerLogo));

  return (
    <div className={styles.brand}>
      <Link to={links.home()} className={styles.home}>
        {logo && logo !== broken ? (
          <img src={logo} alt={auth.companyName} onError={() => setBroken(logo)} />
        ) : (
          <Logo name={t(brandKey(auth))} compact={compact} />
        )}
      </Link>
      {isDemo(auth) && <span className={styles.demo}>{t('demo')}</span>}
    </div>
  );
}
