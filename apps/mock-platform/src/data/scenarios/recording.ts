import { basename, dirname, resolve } from 'node:path';
import { ScenarioError } from './error';
import { readScenarioFile, type ScenarioFile } from './file';
import { readHar } from './read-har';
import { toRules } from './replay-rules';

/** Reads a scenario with its recording turned into rules. A HAR file is a scenario by itself. */
export function readWithRecording(file: string, trusted: boolean): ScenarioFile {
  const name = basename(file);
  const read: ScenarioFile = /\.har$/i.test(file)
    ? { source: { description: `Replays ${name}.`, replay: name }, locate: () => file }
    : readScenarioFile(file, trusted);
  const { replay, ...source } = read.source;
  if (replay === undefined) return read;
  try {
    const recording = readHar(resolve(dirname(file), replay));
    // The scenario's own rules come first, so that they can change a recorded answer.
    const rules = [...(source.rules ?? []), ...toRules(recording.replay)];
    const notes = recording.warnings.map((note) => `${read.locate(['replay'])}: ${note}`);
    return {
      ...read,
      source: { ...source, rules },
      warnings: [...(read.warnings ?? []), ...notes],
    };
  } catch (error) {
    const problem = `cannot replay ${replay}: ${(error as Error).message}`;
    throw new ScenarioError(`${read.locate(['replay'])}: ${problem}`);
  }
}
