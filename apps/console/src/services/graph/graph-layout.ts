import {
  Graph,
  layout,
  type EdgeLabel,
  type GraphLabel,
  type NodeLabel,
  type Point,
} from '@dagrejs/dagre';

export const BOX = { width: 220, height: 48 };
/** Beside an open drawer the drawing narrows to this share of its width, and then scrolls. */
export const NARROWEST = 0.56;

const LABEL = { height: 16, letterWidth: 6, padding: 8 };
/** Lines meet a box at least this far from its corners. */
const CORNER = 32;

interface Edge {
  source: number;
  target: number;
  label: string;
}

export interface GraphLayout<Given> {
  width: number;
  height: number;
  /** The centre of each node's box. */
  boxes: Point[];
  /** For each edge between two known nodes: its SVG path, and the centre of its label. */
  lines: { edge: Given; path: string; label: Point }[];
}

const centre = ({ x = 0, y = 0 }: Partial<Point>): Point => ({ x, y });

const between = (value: number, a: number, b: number) =>
  Math.max(Math.min(a, b), Math.min(Math.max(a, b), value));

/** Text does not narrow with the drawing, so a label gets the room that it needs at the least. */
const labelWidth = (text: string) => (text.length * LABEL.letterWidth + LABEL.padding) / NARROWEST;

/** Where a line from a point meets the top or bottom of a box. */
function port(box: Point, from: Point): Point {
  const reach = BOX.width / 2 - CORNER;
  return {
    x: box.x + between((from.x - box.x) / 2, -reach, reach),
    y: box.y + (Math.sign(from.y - box.y) * BOX.height) / 2,
  };
}

/** A smooth curve. At each point it heads from the one before towards the one after. */
function curveThrough(points: Point[]): string {
  function handle(point: Point, index: number, side: 1 | -1) {
    const [before = point, after = point] = [points[index - 1], points[index + 1]];
    const along = (axis: 'x' | 'y') => point[axis] + (side * (after[axis] - before[axis])) / 6;
    // Never past the segment's own ends, or an upright stretch would bulge.
    const x = between(along('x'), point.x, (side > 0 ? after : before).x);
    return `${x} ${along('y')}`;
  }
  return points
    .map((point, index) => {
      const last = points[index - 1];
      const bend = last ? `C${handle(last, index - 1, 1)} ${handle(point, index, -1)} ` : 'M';
      return `${bend}${point.x} ${point.y}`;
    })
    .join('');
}

function pathBetween(from: Point, to: Point, { points = [] }: EdgeLabel): string {
  const bends = points.slice(1, -1);
  return curveThrough([port(from, bends[0] ?? to), ...bends, port(to, bends.at(-1) ?? from)]);
}

/** From a box's right side, through the label, and back. */
function loop(box: Point, label: Point): string {
  const side = box.x + BOX.width / 2;
  const [top, bottom] = [box.y - BOX.height / 3, box.y + BOX.height / 3];
  const far = side + ((label.x - side) * 4) / 3;
  return `M${side} ${top}C${far} ${top} ${far} ${bottom} ${side} ${bottom}`;
}

/** Lays a graph out from the top down, with room for each edge's label. All in pixels. */
export function layOutGraph<Given extends Edge>(
  nodeCount: number,
  edges: readonly Given[],
): GraphLayout<Given> {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ nodesep: 16, edgesep: 12, ranksep: 48 });
  const ids = Array.from({ length: nodeCount }, (_, node) => String(node));
  for (const id of ids) graph.setNode(id, { ...BOX });
  const links = edges
    .map((edge, index) => ({ edge, v: `${edge.source}`, w: `${edge.target}`, name: `${index}` }))
    .filter(({ v, w }) => graph.hasNode(v) && graph.hasNode(w));
  for (const { edge, v, w, name } of links) {
    const size = { width: labelWidth(edge.label), height: LABEL.height };
    graph.setEdge(v, w, { ...size, labelpos: 'c' }, name);
  }

  layout(graph);

  const boxOf = (id: string) => centre(graph.node(id));
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    boxes: ids.map(boxOf),
    lines: links.map(({ edge, v, w, name }) => {
      const route = graph.edge(v, w, name);
      const label = centre(route);
      const path = v === w ? loop(boxOf(v), label) : pathBetween(boxOf(v), boxOf(w), route);
      return { edge, path, label };
    }),
  };
}

const MOST_NODES = 10;
const MOST_WIDTH = 5 * BOX.width;

/** Whether a drawing can be taken in at a glance: few boxes, and at most four side by side. */
export const isUncluttered = (nodeCount: number, edges: readonly Edge[]): boolean =>
  nodeCount <= MOST_NODES && layOutGraph(nodeCount, edges).width < MOST_WIDTH;
