import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { EvidenceGraph } from '#services/graph/EvidenceGraph';
import { Muted } from '@parapet/ui/content/Muted';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Waypoints } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Case } from '../case-data';
import styles from '../cases.module.css';

export function Graph({ held: { id } }: { held: Case }) {
  const { t } = useTranslation('cases');
  const query = api.useQuery('get', '/ui/ext/v1/cases/{id}/graph', { params: { path: { id } } });
  return (
    <Loaded
      query={query}
      isEmpty={({ nodes }) => nodes.length === 0}
      empty={
        <EmptyState icon={Waypoints} title={t('graph.none')}>
          {t('graph.noneHint')}
        </EmptyState>
      }
    >
      {(graph) => (
        <div className={styles.graph}>
          <EvidenceGraph
            title={t('graph.title')}
            graph={graph}
            remark={graph.partial && <Muted small>{t('graph.partial')}</Muted>}
          />
        </div>
      )}
    </Loaded>
  );
}
