import { ChevronDown, ChevronRight } from 'lucide-react';
import { Tree as PrimeTree } from 'primereact/tree';
import type { TreeNode as PrimeNode } from 'primereact/treenode';
import { useState, type ReactNode } from 'react';
import styles from './Tree.module.css';

export interface TreeNode {
  /** Unique in the whole tree. */
  id: string;
  label: string;
  /** Shown at the end of the row, such as a badge. */
  aside?: ReactNode;
  children?: readonly TreeNode[];
}

const toPrime = ({ id, label, aside, children }: TreeNode): PrimeNode => ({
  key: id,
  label,
  data: aside,
  children: children?.map(toPrime),
});

const branchIds = (nodes: readonly TreeNode[]): string[] =>
  nodes.flatMap(({ id, children }) => (children?.length ? [id, ...branchIds(children)] : []));

/** Starts with every branch open. */
export function Tree({ label, nodes }: { label: string; nodes: readonly TreeNode[] }) {
  const [closed, setClosed] = useState<string[]>([]);
  const branches = branchIds(nodes);
  return (
    <PrimeTree
      unstyled
      value={nodes.map(toPrime)}
      expandedKeys={Object.fromEntries(
        branches.filter((id) => !closed.includes(id)).map((id) => [id, true]),
      )}
      onToggle={({ value }) => setClosed(branches.filter((id) => !value[id]))}
      expandIcon={<ChevronRight size={14} />}
      collapseIcon={<ChevronDown size={14} />}
      nodeTemplate={(node) => (
        <>
          <span className={styles.label}>{node.label}</span>
          {node.data}
        </>
      )}
      pt={{
        container: { className: styles.tree, 'aria-label': label },
        // The arrow keys find a node's parent by this class, which unstyled mode leaves out.
        node: {
          className: `p-treenode ${styles.node}`,
          'aria-label': undefined,
          'aria-selected': undefined,
          'aria-checked': undefined,
        },
        content: { className: styles.row },
        toggler: { className: styles.toggler, 'aria-hidden': true },
        subgroup: { className: styles.group },
      }}
    />
  );
}
