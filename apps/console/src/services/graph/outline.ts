import type { Schemas } from '@parapet/api-contract';

type Graph = Schemas['AlertGraph'];
type Edge = Graph['edges'][number];

export interface Branch {
  node: number;
  /** The edge that hangs it under its parent. */
  from?: Edge;
  /** The other edges that lead to it. */
  also: Edge[];
  children: Branch[];
}

/** A graph as trees, in which every node and every edge appears once. */
export function toOutline({ nodes, edges }: Graph): Branch[] {
  const branches = nodes.map((_, node): Branch => ({ node, also: [], children: [] }));
  const descendsFrom = (node: number | undefined, ancestor: number): boolean =>
    node !== undefined &&
    (node === ancestor || descendsFrom(branches[node]?.from?.source, ancestor));
  // A process belongs under the process that started it, rather than under its user or host.
  const rank = ({ source }: Edge) => (nodes[source]?.kind === 'process' ? 0 : 1);

  for (const edge of edges.toSorted((a, b) => rank(a) - rank(b))) {
    const [parent, child] = [branches[edge.source], branches[edge.target]];
    if (!parent || !child) continue;
    if (child.from || descendsFrom(parent.node, child.node)) {
      child.also.push(edge);
    } else {
      child.from = edge;
      parent.children.push(child);
    }
  }
  // A lone root, such as a user, would be overlooked below a long tree.
  const roots = branches.filter(({ from }) => !from);
  return roots.sort((a, b) => Math.sign(a.children.length) - Math.sign(b.children.length));
}
