import { Boundary } from '#services/errors/Boundary';
import { useUrlState } from '#services/lists/useUrlState';
import { lazyPart } from '#services/loading/on-demand';
import { Card } from '@parapet/ui/layout/Card';
import { Tabs } from '@parapet/ui/layout/Tabs';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { useTranslation } from 'react-i18next';
import type { Case } from '../case-data';
import { Timeline } from '../timeline/Timeline';
import { Alerts } from './Alerts';
import { History } from './History';
import { Objects } from './Objects';

const Graph = lazyPart(async () => (await import('./Graph')).Graph);

const VIEWS = {
  timeline: Timeline,
  graph: Graph,
  alerts: Alerts,
  objects: Objects,
  history: History,
};
const TABS = Object.keys(VIEWS) as (keyof typeof VIEWS)[];

export function CaseTabs({ held }: { held: Case }) {
  const { t } = useTranslation(['cases', 'common']);
  const { chosen, update } = useUrlState();
  const [tab = 'timeline'] = chosen('tab', TABS);
  const View = VIEWS[tab];
  const counts: Partial<Record<string, number>> = {
    alerts: held.alertCount,
    objects: held.objects.length,
  };
  return (
    <Card flush>
      <Tabs
        label={t('tab.label')}
        tabs={TABS.map((id) => ({ id, label: t(`tab.${id}`), count: counts[id] }))}
        value={tab}
        onChange={(id) => update({ tab: id === 'timeline' ? undefined : id }, { replace: true })}
      >
        <Boundary key={tab} fallback={<Skeleton lines={6} label={t('common:loading')} />}>
          <View held={held} />
        </Boundary>
      </Tabs>
    </Card>
  );
}
