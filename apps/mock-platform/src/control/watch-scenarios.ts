import { watch } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { isMisnamed, isScenarioFile } from '../data/scenarios/folder';
import type { ScenarioLibrary } from '../data/scenarios/library';
import type { Worlds } from '../world/worlds';
import { logWarnings } from './warnings';

// One save is often several writes.
const SETTLE_MS = 50;

interface Watching {
  library: ScenarioLibrary;
  worlds: Worlds;
  log: (line: string) => void;
}

/** Reads the user's files again, and restarts the worlds whose scenario has changed. */
function reload({ library, worlds, log }: Watching) {
  library.rescan();
  const scenarios = library.list('user');
  // A mistake is shown even when the request log is off.
  for (const error of new Set(scenarios.flatMap(({ error }) => error ?? []))) console.error(error);
  logWarnings(
    new Set([...library.warnings, ...scenarios.flatMap(({ warnings = [] }) => warnings)]),
  );

  const usable = new Set(scenarios.flatMap(({ name, error }) => (error ? [] : name)));
  for (const world of worlds.all()) {
    if (!usable.has(world.scenario.name)) continue;
    const scenario = library.get(world.scenario.name);
    if (isDeepStrictEqual(scenario, world.scenario)) continue;
    if (world.strict && scenario.warnings.length > 0) continue;
    world.reset(scenario);
    log(`Restarted world ${world.id} with the new "${scenario.name}".`);
  }
}

/** Watches folders, not files, because editors save by replacing. Returns how to stop. */
export function watchScenarios(folders: string[], watching: Watching) {
  const reloadOrReport = () => {
    try {
      reload(watching);
    } catch (error) {
      console.error((error as Error).message);
    }
  };
  let timer: NodeJS.Timeout | undefined;
  const watchers = folders.map((folder) =>
    watch(folder, { persistent: false }, (_event, name) => {
      if (name && !isScenarioFile(name) && !isMisnamed(name)) return;
      clearTimeout(timer);
      timer = setTimeout(reloadOrReport, SETTLE_MS);
    }).on('error', (error) => console.error(error.message)),
  );
  if (folders.length > 0) reloadOrReport();

  return () => {
    clearTimeout(timer);
    for (const watcher of watchers) watcher.close();
  };
}
