import type { StoreChoice } from '@parapet/log-platform/cluster/settings';
import {
  localCommands,
  type Commands,
  type ImportCommand,
} from '@parapet/log-platform/control/commands';
import { reachWorkspace } from '@parapet/log-platform/control/reach';
import { serveCommands } from '@parapet/log-platform/control/socket';
import type { LiveSettings } from '@parapet/log-platform/feeds/live-logs';
import { keepEventsFor } from '@parapet/log-platform/retention/keep-for';
import { addressToBind } from '@parapet/log-platform/server/exposure';
import { LINK_MINUTES } from '@parapet/log-platform/server/sign-in/links';
import { startServer, type ServerOptions } from '@parapet/log-platform/server/start';
import { isWorkspace } from '@parapet/log-platform/workspace/folder';
import { explain } from '../explain';
import { closeOnSignal, consoleDir } from '../running';
import { printable } from '../terminal/printable';
import { importWithProgress } from './import-with-progress';
import { counted, exitCodeOf, summaryText } from './report';
import { outlastOutages, reportOutages } from './store-outages';

interface Place {
  workspace: string;
  store: StoreChoice;
  port: number;
  host: string;
  team?: ServerOptions;
  live: Omit<LiveSettings, 'consoleUrl'>;
  /** In days. */
  retention?: number;
}

const announce = (link: string) =>
  console.log(
    new URL(link).search
      ? `Parapet is running at ${link}\nThat link signs you in once, within ${LINK_MINUTES} minutes; "parapet link" prints another.`
      : `Parapet is running at ${link}\nSign in there with your account.`,
  );

const REMOVAL_REPORTS = {
  onRemoved: (events: number, cutoff: Date) =>
    console.log(`Retention removed ${counted(events, 'event')} from before ${cutoff.toJSON()}.`),
  onError: (error: unknown) => console.error(`Retention failed: ${printable(explain(error))}`),
};

async function joinOwner(owner: Commands, command: ImportCommand) {
  announce(await owner.link());
  const summary = await importWithProgress(owner, command);
  console.log(`${summaryText(summary)}\nThe workspace was open already, and stays so.`);
  process.exitCode = exitCodeOf(summary.files, summary.rules.refused);
}

/** Serves the console at once, and fills the workspace meanwhile. */
export async function runOpen(
  { workspace, port, host, team, store, live, retention }: Place,
  command: ImportCommand,
) {
  // Only a workspace can have accounts, and none is made for a start that will be refused.
  addressToBind({ ...team, host }, isWorkspace(workspace));
  const reached = await reachWorkspace(workspace, store);
  if ('owner' in reached) {
    if (retention) throw new Error(`${workspace} is open already. Stop it to set --retention.`);
    if (live.webhook ?? live.silentAfterMs !== undefined)
      console.error('The open workspace keeps its own --webhook and --silent-after.');
    return joinOwner(reached.owner, command);
  }

  const { platform } = reached;
  const token = process.env.PARAPET_TOKEN;
  const server = await startServer(platform, { ...team, port, host, consoleDir, token });
  const commands = localCommands(platform, server.newLink);
  const closing = new AbortController();
  reportOutages(platform);
  const importAll = () => importWithProgress(commands, command);
  // Queued before any call can be answered, so that no console takes an empty workspace for the result.
  const importing = outlastOutages(platform, importAll, closing.signal).then(
    (summary) => console.log(summaryText(summary)),
    (error: unknown) => console.error(printable(explain(error))),
  );
  platform.uploads.resume();
  platform.live.start({ ...live, consoleUrl: team?.publicUrl ?? server.url });
  const stopRemoving = retention ? keepEventsFor(platform, retention, REMOVAL_REPORTS) : undefined;
  const stopServing = await serveCommands(platform.workspace.folder, commands);
  closeOnSignal({
    async close() {
      closing.abort();
      // Events that are being stored get their answer first.
      await Promise.all([platform.live.close(), platform.imports.close(), stopRemoving?.()]);
      await Promise.all([server.close(), stopServing()]);
      await platform.close();
    },
  });
  announce(server.newLink());
  await importing;
}
