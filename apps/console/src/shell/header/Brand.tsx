import { useAuth } from '#services/account/account';
import { isDemo } from '#services/session/stored-identity';
import { Link } from '#services/navigation/navigate';
import { links } from '#routes/links';
import { Logo } from '@parapet/ui/content/Logo';
import { clsx } from 'clsx';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { brandKey } from '../account-traits';
import { useMenuCollapsed } from '../menu/collapsed';
import styles from './Brand.module.css';

/** The header's first cell, which stands over the menu and is as wide. */
export function Brand() {
  const compact = useMenuCollapsed();
  const { t } = useTranslation('shell');
  const auth = useAuth();
  const [broken, setBroken] = useState<string>();
  const { enableCustomLogo, headerLogo, fullSizeLogo } = auth.brand ?? {};
  const logo =
    enableCustomLogo && (compact ? (headerLogo ?? fullSizeLogo) : (fullSizeLogo ?? headerLogo));

  return (
    <div className={clsx(styles.brand, compact && styles.compact)}>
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
