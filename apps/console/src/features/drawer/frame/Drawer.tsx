import { Pivots } from '#services/drawer/TrailProvider';
import { useTrail } from '#services/drawer/useTrail';
import type { DrawerViews } from '#services/drawer/views';
import { Boundary } from '#services/errors/Boundary';
import { useOffers } from '#services/account/offers';
import { toast } from '#services/overlays/toasts';
import { stateOf } from '#services/navigation/history-state';
import { Navigate } from '#services/navigation/navigate';
import { TRAIL_LIMIT, type Step } from '@parapet/domain/objects/trail';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { SidePanel } from '@parapet/ui/layers/SidePanel';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { Unlink } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import styles from './Drawer.module.css';
import { Toolbar } from './Toolbar';
import { Trail } from './Trail';
import { useForgetOnLeaving } from './useForgetOnLeaving';
import { drawerWidth, rememberWidth, WIDTH, widthSetting } from './width';

/** Closes the drawer for a search type that names no kind, and says why. */
function OutOfRange({ searchType }: { searchType: string }) {
  const { t } = useTranslation('drawer');
  const { linkToTrail } = useTrail();
  useEffect(() => {
    console.warn(`The search_type range is limited to 1-13; got ${searchType}.`);
    toast('warning', t('badLink.title'), t('badLink.searchTypeRange', { value: searchType }));
  }, [searchType, t]);
  return <Navigate replace to={linkToTrail([])} />;
}

function ObjectView({ views, step }: { views: DrawerViews; step: Step }) {
  const { t } = useTranslation(['drawer', 'common']);
  useForgetOnLeaving();
  if (!useOffers().objectKinds.includes(step.kind)) {
    return (
      <EmptyState tone="error" icon={Unlink} title={t('badLink.title')}>
        {t('badLink.notOffered', { value: t(`common:kind.${step.kind}`) })}
      </EmptyState>
    );
  }
  const { View } = views[step.kind];
  return <View step={step} />;
}

export function Drawer({ views }: { views: DrawerViews }) {
  const { t } = useTranslation(['drawer', 'common']);
  const { steps, current, problem, close } = useTrail();
  const { walks } = stateOf(useLocation());
  const [chosenWidths, setChosenWidths] = useState<Record<string, number>>({});
  const { key } = widthSetting(current);
  if (problem?.reason === 'searchTypeRange') return <OutOfRange searchType={problem.value} />;

  function resize(width: number) {
    setChosenWidths({ ...chosenWidths, [key]: width });
    rememberWidth(current, width);
  }

  const loading = (
    <div className={styles.padded}>
      <Skeleton lines={8} label={t('common:loading')} />
    </div>
  );

  return (
    <Pivots>
      <SidePanel
        label={t('title')}
        width={chosenWidths[key] ?? drawerWidth(current)}
        minWidth={WIDTH.min}
        maxWidth={WIDTH.max}
        onResize={resize}
        resizeLabel={t('resize')}
        onClose={close}
        subject={steps[0]?.id}
        leavesFocus={walks}
      >
        <Toolbar />
        <Trail />
        {problem && (
          <EmptyState tone="error" icon={Unlink} title={t('badLink.title')}>
            {t(`badLink.${problem.reason}`, { value: problem.value, limit: TRAIL_LIMIT })}
          </EmptyState>
        )}
        {current && (
          // Keyed, so that nothing of the last object can show under the next.
          <Boundary key={`${current.kind}:${current.id}`} fallback={loading}>
            <ObjectView views={views} step={current} />
          </Boundary>
        )}
      </SidePanel>
    </Pivots>
  );
}
