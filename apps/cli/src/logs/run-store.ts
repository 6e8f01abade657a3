import type { StoreState } from '@parapet/log-platform/cluster/health';
import type { StoreSummary } from '@parapet/log-platform/cluster/store';
import type { StoreCommand } from '@parapet/log-platform/control/commands';
import { isWorkspace } from '@parapet/log-platform/workspace/folder';
import { printable } from '../terminal/printable';
import { progressBar } from '../terminal/progress';
import { counted } from './report';
import { withCommands } from './with-commands';

export function storeProblem(state: StoreState | undefined) {
  if (!state?.missingEvents) return state?.detail;
  return `OpenSearch has lost ${counted(state.missingEvents, 'event')}, which no search will find.`;
}

function summaryText({ events, moved, url, indices, state }: StoreSummary) {
  const held = counted(events, 'event');
  if (url) {
    const check = storeProblem(state) ?? 'The counts agree.';
    return printable(`The workspace has ${held} in the indices ${indices} at ${url}. ${check}`);
  }
  const rest = moved
    ? ` A move has sent ${counted(moved, 'event')}: "parapet store move" sends the rest.`
    : '';
  return `The workspace keeps its ${held} itself.${rest}`;
}

export async function runStore(workspace: string, command: StoreCommand) {
  if (!isWorkspace(workspace)) throw new Error(`There is no workspace at ${workspace}.`);
  const bar = progressBar();
  const summary = await withCommands(workspace, (commands) =>
    commands.store(command, (moved) => bar.update({ stage: 'moving', ...moved })),
  ).finally(bar.stop);
  console.log(summaryText(summary));
  if (storeProblem(summary.state)) process.exitCode = 1;
}
