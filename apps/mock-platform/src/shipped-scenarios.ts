import { fileURLToPath } from 'node:url';
import { ScenarioLibrary } from './data/scenarios/library';

// This module sits one folder down both in the source and in the build, so one address serves both.
export const shippedScenariosDir = fileURLToPath(new URL('../scenarios/', import.meta.url));

/** The shipped scenarios, with those of a user's folder and one more file. */
export const openLibrary = (folder?: string, extraFile?: string) =>
  new ScenarioLibrary(shippedScenariosDir, folder, extraFile);

export const listScenarios = (scenariosDir?: string) => openLibrary(scenariosDir).list();

/** About the files of a folder that were meant as scenarios and are not read. */
export const folderWarnings = (scenariosDir?: string) => openLibrary(scenariosDir).warnings;
