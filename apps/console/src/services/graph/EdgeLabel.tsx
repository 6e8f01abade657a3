import { useHasExtension } from '#services/account/account';
import { RecordLink } from '#services/events/RecordLink';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { useTranslation } from 'react-i18next';
import styles from './EdgeLabel.module.css';

type Graph = Schemas['AlertGraph'];

/** An edge's verb, which opens the record that shows it. */
export function EdgeLabel({ graph, edge }: { graph: Graph; edge: Graph['edges'][number] }) {
  const { t } = useTranslation('events');
  const hasRecords = useHasExtension('events');
  const { source, target, label, eventId } = edge;
  if (!eventId || !hasRecords) return label;
  const claim = revealControls(
    `${graph.nodes[source]?.name} ${label} ${graph.nodes[target]?.name}`,
  );
  return (
    <RecordLink eventId={eventId} className={styles.edgeLink} title={t('openEdge', { claim })}>
      {label}
    </RecordLink>
  );
}
