import type { Schemas } from '@parapet/api-contract';
import { Card } from '@parapet/ui/layout/Card';
import type { ReactNode } from 'react';
import { EdgeLabel } from './EdgeLabel';
import { isUncluttered } from './graph-layout';
import { GraphOutline } from './GraphOutline';
import { ObjectGraph } from './ObjectGraph';

interface EvidenceGraphProps {
  title: string;
  graph: Schemas['AlertGraph'];
  remark?: ReactNode;
}

/** A graph whose edges open their records: drawn while it is small, and else an outline. */
export function EvidenceGraph({ title, graph, remark }: EvidenceGraphProps) {
  const { nodes, edges } = graph;
  // Labels that open records must be easy to find and to tell apart.
  const needsOutline = edges.some(({ eventId }) => eventId) && !isUncluttered(nodes.length, edges);
  return needsOutline ? (
    <Card title={title} actions={remark}>
      <GraphOutline label={title} graph={graph} />
    </Card>
  ) : (
    <ObjectGraph
      title={title}
      remark={remark}
      nodes={nodes}
      edges={edges}
      drawLabel={(edge) => <EdgeLabel graph={graph} edge={edge} />}
    />
  );
}
