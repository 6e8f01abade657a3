import { Boundary } from '#services/errors/Boundary';
import { customerIn } from '#services/navigation/keep-customer';
import { clsx } from 'clsx';
import { Fragment, Suspense, use, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet, useLocation } from 'react-router';
import { AwaitsCustomer } from './CustomerScope';
import { Header } from './header/Header';
import { useMenuCollapsed } from './menu/collapsed';
import { SideMenu } from './menu/SideMenu';
import { Overlays } from './Overlays';
import { PageLoading, PageProgress } from './pages/page-states';
import { useRememberVisit } from './remembered';
import styles from './Shell.module.css';
import { useCaughtFocus } from './useCaughtFocus';
import { useScrollMemory } from './useScrollMemory';

export interface Slots {
  /** In the header, after the server time. */
  bell?: ReactNode;
  /** Under the header, above the page and the drawer. */
  banners?: ReactNode;
  /** A column to the right of the page. */
  drawer?: ReactNode;
  /** Dialogs, and anything else that takes no room. */
  overlays?: ReactNode;
}

export function Shell({ slots }: { slots: Slots }) {
  const { t } = useTranslation('shell');
  const { search } = useLocation();
  const main = useRef<HTMLElement>(null);
  const banners = useRef<HTMLDivElement>(null);
  const isCollapsed = useMenuCollapsed();
  const isWaiting = use(AwaitsCustomer);
  useRememberVisit();
  useCaughtFocus(main, banners);
  const noteScroll = useScrollMemory(main);

  return (
    <>
      <div className={clsx(styles.shell, isCollapsed && styles.narrowMenu)}>
        <a
          href="#content"
          className={styles.skip}
          onClick={(event) => {
            event.preventDefault();
            main.current?.focus();
          }}
        >
          {t('skip')}
        </a>
        <PageProgress />
        <Header bell={slots.bell} />
        <SideMenu />
        <div className={styles.column}>
          <div ref={banners}>
            <Boundary>{slots.banners}</Boundary>
          </div>
          <div className={styles.row}>
            {/* Nothing of one customer stays on screen under the name of another. */}
            <Fragment key={customerIn(search)}>
              <main
                id="content"
                ref={main}
                tabIndex={-1}
                className={styles.main}
                onScroll={noteScroll}
              >
                <Suspense fallback={<PageLoading />}>
                  {isWaiting ? <PageLoading /> : <Outlet />}
                </Suspense>
              </main>
              <Boundary resetKey={search}>{!isWaiting && slots.drawer}</Boundary>
            </Fragment>
            <Overlays />
          </div>
        </div>
      </div>
      <Boundary>{slots.overlays}</Boundary>
    </>
  );
}
