import type { Schemas } from '@parapet/api-contract';
import type { TreeRow } from '@parapet/ui/content/VirtualTree';

export type Node = Schemas['ProcessNode'];

/** What has been read of a process's children. */
export interface Branch {
  children: Node[];
  /** Undefined until the first page has come. */
  total?: number;
  state: 'loading' | 'failed' | 'more' | 'whole';
}

export type Row = TreeRow &
  (
    | { type: 'process'; node: Node }
    | { type: 'missingParent' | 'noMatch' }
    | { type: 'earlier' | 'loading' | 'failed' | 'more'; node: Node }
    | { type: 'others'; node: Node; isOpen: boolean }
  );

interface Shape {
  branchOf: (parent: Node) => Branch;
  /** What the analyst chose, if anything. For an ancestor, it is about its other children. */
  isOpen: (id: string) => boolean | undefined;
}

/** Up to this many children are taken in at a glance. */
export const FEW = 10;
/** Narrow branches open by themselves, so that a chain of shells is read without a click. */
const OPEN_WIDTH = 3;
const OPEN_DEPTH = 3;

/** The tree from top to bottom. Only the branches that show are asked for. */
export function treeRows(lineage: Schemas['ProcessLineage'], { branchOf, isOpen }: Shape): Row[] {
  const { ancestors, process, cut } = lineage;
  const line = [...ancestors, process];
  const [root = process] = line;
  const rows: Row[] = [];
  const seen = new Set(line.map(({ id }) => id));

  function addChildren(parent: Node, level: number, depthToOpen: number) {
    const { children, total, state } = branchOf(parent);
    for (const [index, node] of children.entries()) {
      if (seen.has(node.id)) continue;
      seen.add(node.id);
      const opens = depthToOpen > 0 && children.length <= OPEN_WIDTH;
      const isNarrow = opens && node.childCount <= FEW;
      add(node, level, isNarrow, opens ? depthToOpen - 1 : 0, {
        position: index + 1,
        siblings: total,
      });
    }
    const id = `${state} ${children.length} ${parent.id}`;
    if (state !== 'whole') rows.push({ type: state, id, level, node: parent });
    else if (total === 0) rows.push({ type: 'noMatch', id, level });
  }

  function add(node: Node, level: number, opens: boolean, depthToOpen: number, place = {}) {
    const expanded = node.childCount > 0 ? (isOpen(node.id) ?? opens) : undefined;
    rows.push({ type: 'process', id: node.id, level, node, expanded, ...place });
    if (expanded) addChildren(node, level + 1, depthToOpen);
  }

  if (cut) rows.push({ type: 'earlier', id: 'earlier', level: 1, node: root });
  // A root with no start is itself the missing parent.
  else if (root.startedAt !== undefined)
    rows.push({ type: 'missingParent', id: 'missing', level: 1 });
  const top = rows.length + 1;

  for (const [index, node] of ancestors.entries())
    rows.push({ type: 'process', id: node.id, level: top + index, node });
  add(process, top + ancestors.length, true, OPEN_DEPTH);
  for (const [index, node] of [...ancestors.entries()].reverse()) {
    if (node.childCount < 2) continue;
    const [level, open] = [top + index + 1, isOpen(node.id) ?? false];
    rows.push({ type: 'others', id: `others ${node.id}`, level, node, isOpen: open });
    if (open) addChildren(node, level, 0);
  }
  return rows;
}
