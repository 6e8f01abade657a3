import { ObjectLink } from '#services/drawer/ObjectLink';
import { useTrail } from '#services/drawer/useTrail';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { isSameObject } from '@parapet/domain/objects/trail';
import { useTranslation } from 'react-i18next';
import { EdgeLabel } from './EdgeLabel';
import styles from './GraphOutline.module.css';
import { toOutline, type Branch } from './outline';

type Graph = Schemas['AlertGraph'];

function Branches({ graph, branches }: { graph: Graph; branches: Branch[] }) {
  const { t } = useTranslation();
  const { current } = useTrail();
  return (
    <ul>
      {branches.map(({ node: index, from, also, children }) => {
        const node = graph.nodes[index];
        if (!node) return null;
        return (
          <li key={index}>
            <div className={styles.row}>
              {from && (
                <span className={styles.edge}>
                  <EdgeLabel graph={graph} edge={from} />
                </span>
              )}
              <span className={styles.node} aria-current={isSameObject(current, node) || undefined}>
                <ObjectLink object={node} />
                <small>{t(`kind.${node.kind}`)}</small>
              </span>
              {also.map((edge, place) => (
                <small key={place} className={styles.also}>
                  <span aria-hidden>←</span>
                  <bdi>{revealControls(graph.nodes[edge.source]?.name ?? '')}</bdi>
                  <EdgeLabel graph={graph} edge={edge} />
                </small>
              ))}
            </div>
            {children.length > 0 && <Branches graph={graph} branches={children} />}
          </li>
        );
      })}
    </ul>
  );
}

/** A graph with a row for each object, as in a process tree. No size makes its lines cross. */
export function GraphOutline({ label, graph }: { label: string; graph: Graph }) {
  return (
    <div role="group" aria-label={label} className={styles.outline}>
      <Branches graph={graph} branches={toOutline(graph)} />
    </div>
  );
}
