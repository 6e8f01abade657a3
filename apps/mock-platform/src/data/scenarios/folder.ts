import { existsSync, readdirSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { ScenarioError } from './error';

// Editors keep lock and swap files beside the real one, under names that start with a dot.
export const isScenarioFile = (name: string) => /^[^.].*(?<!\.schema)\.(ya?ml|json)$/i.test(name);
export const nameOf = (file: string) => basename(file, extname(file)).normalize();

/** An ending that an editor added, or one that was mistyped. Backups such as `.bak` are meant. */
const WRONG_ENDING =
  /^([^.].*?)(?:(\.ya?ml|\.json)\.(?:txt|text|rtf)|\.(?:yalm|ymal|yam|ylm)|\.(json[c5]|jsn))$/i;
export const isMisnamed = (name: string) => WRONG_ENDING.test(name);

/** A file that was meant as a scenario and is not read. */
export interface PassedOver {
  name: string;
  message: string;
}

function misnamed(folder: string, file: string): PassedOver[] {
  const [, name, ending, json] = WRONG_ENDING.exec(file) ?? [];
  if (name === undefined) return [];
  const right = name + (ending ?? (json ? '.json' : '.yaml'));
  const message = `${join(folder, file)} is not read, because of its ending. Rename it to ${right}.`;
  return [{ name: name.normalize(), message }];
}

/** The scenario files of a folder by name, and the files that only look like one. */
export function scanFolder(folder: string) {
  if (!existsSync(folder)) throw new ScenarioError(`There is no folder ${folder}.`);
  const names = readdirSync(folder).sort();
  const paths = names.filter(isScenarioFile).map((name) => join(folder, name));
  const files = new Map(paths.map((path) => [nameOf(path), path]));
  const hidden = paths.flatMap((path) => {
    const name = nameOf(path);
    const read = files.get(name) ?? path;
    const message = `${path} is not read, because ${basename(read)} has the same name.`;
    return read === path ? [] : { name, message };
  });
  return { files, passedOver: [...names.flatMap((name) => misnamed(folder, name)), ...hidden] };
}
