import { useAuth } from '#services/account/account';
import { Boundary } from '#services/errors/Boundary';
import { signOut } from '#services/session/sign-out';
import { isDemo } from '#services/session/stored-identity';
import { useOffers } from '#services/account/offers';
import { Button } from '@parapet/ui/controls/Button';
import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PeriodPicker } from '../period/PeriodPicker';
import { isSearchPage } from '../search/opt-in';
import { SearchBar } from '../search/SearchBar';
import { useCurrentPage } from '../useCurrentPage';
import { AccountMenus } from './AccountMenus';
import { Brand } from './Brand';
import { Breadcrumbs } from './Breadcrumbs';
import styles from './Header.module.css';
import { ModuleButtons } from './ModuleButtons';
import { ServerTime } from './ServerTime';

export const Header = memo(function Header({ bell }: { bell: ReactNode }) {
  const { t } = useTranslation('shell');
  const { route } = useCurrentPage();
  const { notifications } = useOffers();
  return (
    <header className={styles.frame}>
      <Brand />
      <div className={clsx(styles.header, isSearchPage(route) && styles.searching)}>
        <Breadcrumbs />
        <div className={styles.middle}>
          <div className={styles.search}>
            <SearchBar />
          </div>
          <PeriodPicker />
        </div>
        <div className={styles.tools}>
          {isDemo(useAuth()) && (
            <Button size="small" onClick={() => signOut()}>
              {t('leaveDemo')}
            </Button>
          )}
          <ServerTime />
          <ModuleButtons />
          {notifications && <Boundary>{bell}</Boundary>}
          <AccountMenus />
        </div>
      </div>
    </header>
  );
});
