interface Edge {
  source: number;
  target: number;
}

const MOST_IN_A_ROW = 4;

/**
 * Puts each node one row below the nearest node that leads to it. `x` is a share of the width, so
 * that the graph fits beside an open drawer.
 */
export function layOutGraph(
  nodeCount: number,
  edges: readonly Edge[],
): { x: number; row: number }[] {
  const unplaced = new Set(Array.from({ length: nodeCount }, (_, node) => node));
  const places: { x: number; row: number }[] = [];
  let layer = [...unplaced].filter((node) => !edges.some(({ target }) => target === node));
  let row = 0;

  while (unplaced.size > 0) {
    // Nodes in a cycle have no root, so one of them starts.
    if (layer.length === 0) layer = [...unplaced].slice(0, 1);
    for (let start = 0; start < layer.length; start += MOST_IN_A_ROW, row++) {
      const nodes = layer.slice(start, start + MOST_IN_A_ROW);
      nodes.forEach((node, index) => {
        places[node] = { x: (index + 0.5) / nodes.length, row };
        unplaced.delete(node);
      });
    }
    const next = layer.flatMap((node) => edges.filter(({ source }) => source === node));
    layer = [...new Set(next.map(({ target }) => target))].filter((node) => unplaced.has(node));
  }
  return places;
}

const MOST_NODES = 10;
/** Of the width: about what a label takes. */
const LABEL_SHARE = 0.15;

/** Whether each edge runs straight to the next row, with room for its label. */
export function isUncluttered(nodeCount: number, edges: readonly Edge[]): boolean {
  if (nodeCount > MOST_NODES) return false;
  const places = layOutGraph(nodeCount, edges);
  const labels = edges.flatMap(({ source, target }) => {
    const [from, to] = [places[source], places[target]];
    return from && to && to.row === from.row + 1 ? { x: (from.x + to.x) / 2, row: to.row } : [];
  });
  const collide = labels.some((one, index) =>
    labels
      .slice(0, index)
      .some(({ x, row }) => row === one.row && Math.abs(x - one.x) < LABEL_SHARE),
  );
  return labels.length === edges.length && !collide;
}
