import { EvidenceGraph } from '#services/graph/EvidenceGraph';
import type { Schemas } from '@parapet/api-contract';
import { Muted } from '@parapet/ui/content/Muted';
import { useTranslation } from 'react-i18next';
import { inAlert } from '../../alert-values';
import { useSteadyRows } from '../../useSteadyRows';

export function AlertGraph({ alert }: { alert: Schemas['Alert'] }) {
  const { t } = useTranslation(['workbench', 'alert']);
  const { rows: given = alert.graph, pointerProps } = useSteadyRows(alert.graph, alert.id);
  const nodes = given.nodes.map((node) => ({ ...node, ...inAlert(alert.id, node) }));
  return (
    <div {...pointerProps}>
      <EvidenceGraph
        title={t('alert:graph')}
        graph={{ nodes, edges: given.edges }}
        remark={given.partial && <Muted small>{t('alert:partialGraph')}</Muted>}
      />
    </div>
  );
}
