import { Boundary } from '#services/errors/Boundary';
import { Failure } from '#services/errors/Failure';
import { Page } from '@parapet/ui/layout/Page';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { Fragment, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useRouteError } from 'react-router';
import { Header } from './header/Header';
import { SideMenu } from './menu/SideMenu';
import { Overlays } from './Overlays';
import { useRememberVisit } from './remembered';
import styles from './Shell.module.css';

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

export function Shell({ slots, children }: { slots: Slots; children: ReactNode }) {
  const { t } = useTranslation(['shell', 'common']);
  const { pathname, search } = useLocation();
  const main = useRef<HTMLElement>(null);
  useRememberVisit();
  useLayoutEffect(() => {
    const page = main.current;
    // On leaving a page, since scrolling the first one would force a layout at start-up.
    return () => page?.scrollTo(0, 0);
  }, [pathname]);

  const loading = (
    <Page>
      <Skeleton lines={8} label={t('common:loading')} />
    </Page>
  );

  return (
    <>
      <div className={styles.shell}>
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
        <SideMenu />
        <div className={styles.column}>
          <Header bell={slots.bell} />
          <Boundary>{slots.banners}</Boundary>
          <div className={styles.row}>
            {/* Nothing of one customer stays on screen under the name of another. */}
            <Fragment key={new URLSearchParams(search).get('customer')}>
              <main id="content" ref={main} tabIndex={-1} className={styles.main}>
                <Boundary resetKey={pathname} fallback={loading}>
                  {children}
                </Boundary>
              </main>
              <Boundary resetKey={search}>{slots.drawer}</Boundary>
            </Fragment>
            <Overlays />
          </div>
        </div>
      </div>
      <Boundary>{slots.overlays}</Boundary>
    </>
  );
}

export function ShellCrashed() {
  const { t } = useTranslation();
  return (
    <main>
      <Failure
        error={useRouteError()}
        title={t('error.crashed')}
        onRetry={() => location.reload()}
      />
    </main>
  );
}
