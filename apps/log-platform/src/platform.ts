import { EventEmitter } from 'node:events';
import { loadPeople, type People } from './identity/people';
import type { StoreChoice } from './cluster/settings';
import { Store } from './cluster/store';
import { LiveLogs } from './feeds/live-logs';
import { Importer } from './imports/importer';
import { Uploads } from './imports/uploads';
import { RuleEditor } from './rule-set/rule-editor';
import type { PlatformEvents } from './news/platform-events';
import { Simulations } from './simulations/simulations';
import { openWorkspace, type Workspace } from './workspace/workspace';

export interface Platform {
  workspace: Workspace;
  people: People;
  store: Store;
  imports: Importer;
  uploads: Uploads;
  rules: RuleEditor;
  live: LiveLogs;
  simulations: Simulations;
  /** What open consoles should hear. */
  events: PlatformEvents;
  close(): Promise<void>;
}

const PROGRESS_EVERY_MS = 1000;

/** Takes the workspace, or throws `WorkspaceInUse`. */
export async function openPlatform(folder: string, choice?: StoreChoice): Promise<Platform> {
  const workspace = await openWorkspace(folder);
  const events: Platform['events'] = new EventEmitter();
  const store = new Store(workspace, () =>
    events.emit('event', { app: 'sources', type: 'import', subtype: 'store' }),
  );
  await store.open(choice).catch(async (error: unknown) => {
    await workspace.db.close();
    throw error;
  });
  let nextProgress = 0;
  const imports = new Importer(workspace, (subtype) => {
    if (subtype === 'progress' && performance.now() < nextProgress) return;
    nextProgress = subtype === 'progress' ? performance.now() + PROGRESS_EVERY_MS : 0;
    events.emit('event', { app: 'sources', type: 'import', subtype });
  });
  await imports.recover();
  const live = new LiveLogs(workspace, imports, events);
  const simulations = new Simulations(workspace.db, ({ id, status }) =>
    events.emit('event', { app: 'simulator', type: 'run', subtype: status, data: { id } }),
  );
  events.on('event', ({ type }) => (type === 'alert' || type === 'import') && simulations.notice());
  return {
    workspace,
    people: await loadPeople(workspace.db),
    store,
    imports,
    uploads: new Uploads(workspace.folder, imports),
    rules: new RuleEditor(workspace.db, imports),
    live,
    simulations,
    events,
    async close() {
      await Promise.all([imports.close(), live.close(), store.stopMoving()]);
      await simulations.close();
      await store.close();
      await workspace.db.close();
    },
  };
}
