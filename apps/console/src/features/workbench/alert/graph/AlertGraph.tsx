import { isUncluttered } from '#services/graph/graph-layout';
import { ObjectGraph } from '#services/graph/ObjectGraph';
import type { Schemas } from '@parapet/api-contract';
import { Card } from '@parapet/ui/layout/Card';
import { Muted } from '@parapet/ui/content/Muted';
import { useTranslation } from 'react-i18next';
import { inAlert } from '../../alert-values';
import { useSteadyRows } from '../../useSteadyRows';
import { EdgeLabel } from './EdgeLabel';
import { GraphOutline } from './GraphOutline';

export function AlertGraph({ alert }: { alert: Schemas['Alert'] }) {
  const { t } = useTranslation('workbench');
  const { rows: given = alert.graph, pointerProps } = useSteadyRows(alert.graph, alert.id);
  const { edges, partial } = given;
  const nodes = given.nodes.map((node) => ({ ...node, ...inAlert(alert.id, node) }));

  const graph = { nodes, edges };
  const remark = partial && <Muted small>{t('partialGraph')}</Muted>;
  // Labels that open records must be easy to find and to tell apart.
  const needsOutline = edges.some(({ eventId }) => eventId) && !isUncluttered(nodes.length, edges);
  return (
    <div {...pointerProps}>
      {needsOutline ? (
        <Card title={t('graph')} actions={remark}>
          <GraphOutline label={t('graph')} graph={graph} />
        </Card>
      ) : (
        <ObjectGraph
          title={t('graph')}
          remark={remark}
          nodes={nodes}
          edges={edges}
          drawLabel={(edge) => <EdgeLabel graph={graph} edge={edge} />}
        />
      )}
    </div>
  );
}
