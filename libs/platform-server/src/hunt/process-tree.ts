import type { Schemas } from '@parapet/api-contract';

type Node = Schemas['ProcessNode'];

const MOST_ANCESTORS = 50;
const MOST_ALERTS = 20;
const LONGEST_TEXT = 300;

export const excerpt = (text?: string) =>
  text && text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;

/** For a row of the tree, which has no room for a command line of 30,000 characters. */
export const asRow = (node: Node): Node => ({ ...node, commandLine: excerpt(node.commandLine) });

export const worstAlerts = (alerts: Node['alerts']) => ({
  alertCount: alerts.length,
  alerts: alerts
    .toSorted((a, b) => b.score - a.score || a.id.localeCompare(b.id, 'en'))
    .slice(0, MOST_ALERTS),
});

export interface ChildQuery {
  keyword?: string;
  alerted?: boolean;
  offset?: number;
  limit?: number;
}

export function isWanted({ keyword = '', alerted }: ChildQuery) {
  const words = keyword.toLowerCase().split(/\s+/);
  return ({ name, pid, user, commandLine, alertCount }: Omit<Node, 'childCount'>) => {
    const text = [name, pid, user, commandLine].join('\n').toLowerCase();
    const hasAlerts = alertCount > 0;
    return hasAlerts === (alerted ?? hasAlerts) && words.every((word) => text.includes(word));
  };
}

/** The earliest first. Reused pids and wrong clocks can make a process its own ancestor. */
export async function ancestorsOf<Process>(
  process: Process,
  idOf: (process: Process) => string,
  parentOf: (child: Process) => Promise<Process | undefined> | Process | undefined,
) {
  const ancestors: Process[] = [];
  const seen = new Set([idOf(process)]);
  let parent = await parentOf(process);
  while (parent && !seen.has(idOf(parent))) {
    if (ancestors.length === MOST_ANCESTORS) return { ancestors, cut: true };
    ancestors.unshift(parent);
    seen.add(idOf(parent));
    parent = await parentOf(parent);
  }
  return { ancestors };
}
