import { buttonClass } from '@parapet/ui/controls/Button';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Page } from '@parapet/ui/layout/Page';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { useQuery } from '@tanstack/react-query';
import { Globe, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './App.module.css';
import { worldsQuery } from './control';
import { SCENARIOS_LINK, useShownWorld } from './location';
import { Menu } from './Menu';
import { ScenariosPage } from './ScenariosPage';
import { ToastHost } from './toasts';
import { WorldPage } from './world/WorldPage';

export function App() {
  const shownId = useShownWorld();
  const { data: worlds, error, errorUpdatedAt, dataUpdatedAt } = useQuery(worldsQuery);
  const world = worlds?.find(({ id }) => id === shownId);

  function content(): ReactNode {
    if (errorUpdatedAt > dataUpdatedAt) {
      return (
        <EmptyState tone="error" icon={Unplug} titleAs="h1" title="The mock cannot be reached">
          {error?.message} This page comes back by itself.
        </EmptyState>
      );
    }
    if (!shownId) return <ScenariosPage />;
    if (!worlds) return <Skeleton label="Loading the world" lines={3} height={160} />;
    const back = (
      <a className={buttonClass('primary')} href={SCENARIOS_LINK}>
        Pick a scenario
      </a>
    );
    return (
      <EmptyState icon={Globe} titleAs="h1" title="This world no longer exists" action={back}>
        It was deleted, it expired, or the mock was restarted.
      </EmptyState>
    );
  }

  return (
    <div className={styles.frame}>
      <Menu worlds={worlds ?? []} shownId={shownId} />
      {world && !error ? (
        <WorldPage key={world.id} world={world} />
      ) : (
        <main className={styles.main}>
          <Page>{content()}</Page>
        </main>
      )}
      <ToastHost />
    </div>
  );
}
