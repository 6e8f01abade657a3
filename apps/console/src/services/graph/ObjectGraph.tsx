import { ObjectLink } from '#services/drawer/ObjectLink';
import type { Schemas } from '@parapet/api-contract';
import { isSameObject, type Step } from '@parapet/domain/objects/trail';
import { Card } from '@parapet/ui/layout/Card';
import { useId, useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTrail } from '#services/drawer/useTrail';
import styles from './ObjectGraph.module.css';
import { BOX, layOutGraph, NARROWEST } from './graph-layout';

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
  const { width, height, boxes, lines } = useMemo(
    () => layOutGraph(nodes.length, edges),
    [nodes.length, edges],
  );
  if (nodes.length === 0) return null;

  // The copies of one file differ only in their edges.
  const isOpen = (node: Step) =>
    isSameObject(current, node) && current?.context?.edges === node.context?.edges;
  // In shares of the width, so that the graph fits beside an open drawer.
  const share = (pixels: number) => `${(pixels / width) * 100}%`;
  const claims = lines.map(
    ({ edge }) => `${nodes[edge.source]?.name} ${edge.label} ${nodes[edge.target]?.name}`,
  );

  return (
    <Card title={title} actions={remark}>
      <div role="group" aria-label={title} className={styles.scroller}>
        <div
          className={styles.graph}
          style={{ height, maxWidth: width, minWidth: width * NARROWEST }}
        >
          <svg
            role="img"
            aria-label={claims.join('; ') || title}
            viewBox={`0 0 ${width} ${height}`}
            preserveAspectRatio="none"
          >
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
            {lines.map(({ path }, index) => (
              <path key={index} className={styles.line} d={path} markerEnd={`url(#${arrow})`} />
            ))}
          </svg>
          {lines.map(({ edge, label }, index) => (
            <span
              key={index}
              className={styles.label}
              style={{ left: share(label.x), top: label.y }}
            >
              {drawLabel?.(edge) ?? edge.label}
            </span>
          ))}
          {nodes.map((node, index) => {
            const { x = 0, y = 0 } = boxes[index] ?? {};
            const isRisky = node.verdict === 'high' || node.verdict === 'medium';
            return (
              <div
                key={index}
                className={styles.node}
                data-verdict={node.verdict}
                aria-current={isOpen(node) || undefined}
                style={{ left: share(x), top: y, width: share(BOX.width), height: BOX.height }}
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
      </div>
    </Card>
  );
}
