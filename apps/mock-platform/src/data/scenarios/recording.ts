import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Har } from 'har-format';
import { ScenarioError } from './error';
import { readScenarioFile, type ScenarioFile } from './file';
import { rulesFromRecording } from './replay';

const RECORDING_BYTES = 200 * 2 ** 20;

function readRecording(file: string) {
  if (statSync(file).size > RECORDING_BYTES) throw new Error('The file is over 200 MB.');
  const har = JSON.parse(new TextDecoder().decode(readFileSync(file))) as Partial<Har> | null;
  if (!Array.isArray(har?.log?.entries)) throw new Error('It is not a HAR file.');
  const rules = rulesFromRecording(har.log.entries);
  if (rules.length === 0) throw new Error('It holds no answer to a call of the contract.');
  return rules;
}

/** Reads a scenario with its recording turned into rules. A HAR file is a scenario by itself. */
export function readWithRecording(file: string, trusted: boolean): ScenarioFile {
  const name = basename(file);
  const read: ScenarioFile = /\.har$/i.test(file)
    ? { source: { description: `Replays ${name}.`, replay: name }, locate: () => file }
    : readScenarioFile(file, trusted);
  const { replay, ...source } = read.source;
  if (replay === undefined) return read;
  try {
    // The scenario's own rules come first, so that they can change a recorded answer.
    const rules = [...(source.rules ?? []), ...readRecording(resolve(dirname(file), replay))];
    return { ...read, source: { ...source, rules } };
  } catch (error) {
    const problem = `cannot replay ${replay}: ${(error as Error).message}`;
    throw new ScenarioError(`${read.locate(['replay'])}: ${problem}`);
  }
}
