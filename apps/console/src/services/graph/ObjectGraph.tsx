import { ObjectLink } from '#services/drawer/ObjectLink';
import type { Schemas } from '@parapet/api-contract';
import { isSameObject, type Step } from '@parapet/domain/objects/trail';
import { Card } from '@parapet/ui/layout/Card';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTrail } from '#services/drawer/useTrail';
import styles from './ObjectGraph.module.css';
import { layOutGraph } from './graph-layout';

const ROW_HEIGHT = 96;
const NODE_HEIGHT = 48;

const percent = (share: number) => `${share * 100}%`;

type Edge = Schemas['AlertGraph']['edges'][number];

interface ObjectGraphProps {
  title: string;
  /** A node's second line is its `note`, or else its kind. */
  nodes: (Step & { name: string; verdict?: Schemas['Verdict']; note?: string })[];
  edges: Edge[];
  /** Stands beside the title. */
  remark?: ReactNode;
  drawLabel?: (edge: Edge) => ReactNode;
}

/** Objects and what they did to each other, top down. Each box opens its object's drawer. */
export function ObjectGraph({ title, nodes, edges, remark, drawLabel }: ObjectGraphProps) {
  const { t } = useTranslation();
  const arrow = useId();
  const { current } = useTrail();
  if (nodes.length === 0) return null;

  // The copies of one file differ only in their edges.
  const isOpen = (node: Step) =>
    isSameObject(current, node) && current?.context?.edges === node.context?.edges;
  const places = layOutGraph(nodes.length, edges);
  const height = Math.max(...places.map(({ row }) => row)) * ROW_HEIGHT + NODE_HEIGHT;
  const lines = edges.flatMap((edge) => {
    const { source, target, label } = edge;
    const [from, to] = [places[source], places[target]];
    if (!from || !to) return [];
    const y1 = from.row * ROW_HEIGHT + (to.row < from.row ? 0 : NODE_HEIGHT);
    const y2 = to.row * ROW_HEIGHT + (to.row > from.row ? 0 : NODE_HEIGHT);
    return {
      x1: from.x,
      x2: to.x,
      y1,
      y2,
      label: drawLabel?.(edge) ?? label,
      text: `${nodes[source]?.name} ${label} ${nodes[target]?.name}`,
    };
  });

  return (
    <Card title={title} actions={remark}>
      <div role="group" aria-label={title} className={styles.graph} style={{ height }}>
        <svg role="img" aria-label={lines.map(({ text }) => text).join('; ') || title}>
          <marker
            id={arrow}
            viewBox="0 0 8 8"
            refX={8}
            refY={4}
            markerWidth={7}
            markerHeight={7}
            orient="auto"
          >
            <path d="M0 0 8 4 0 8z" />
          </marker>
          {lines.map(({ x1, x2, y1, y2 }, index) => (
            <line
              key={index}
              x1={percent(x1)}
              x2={percent(x2)}
              y1={y1}
              y2={y2}
              markerEnd={`url(#${arrow})`}
            />
          ))}
        </svg>
        {lines.map(({ x1, x2, y1, y2, label }, index) => (
          <span
            key={index}
            className={styles.label}
            style={{ left: percent((x1 + x2) / 2), top: (y1 + y2) / 2 }}
          >
            {label}
          </span>
        ))}
        {nodes.map((node, index) => {
          const { x, row } = places[index] ?? { x: 0, row: 0 };
          const inRow = places.filter((place) => place.row === row).length;
          const isRisky = node.verdict === 'high' || node.verdict === 'medium';
          return (
            <div
              key={index}
              className={styles.node}
              data-verdict={node.verdict}
              aria-current={isOpen(node) || undefined}
              style={{
                left: percent(x),
                top: row * ROW_HEIGHT,
                height: NODE_HEIGHT,
                maxWidth: percent(0.94 / inRow),
              }}
            >
              <ObjectLink object={node} />
              <small>
                {node.note ?? t(`kind.${node.kind}`)}
                {isRisky && <b> · {t(`verdict.${node.verdict ?? 'unknown'}`)}</b>}
              </small>
            </div>
          );
        })}
      </div>
    </Card>
  );
}
