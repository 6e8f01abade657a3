import { readFileSync, statSync } from 'node:fs';
import stripJsonComments from 'strip-json-comments';
import { LIMITS } from '../limits';
import { describeMistakes, refuse, ScenarioError } from './error';
import { isRecord } from './merge';
import { scenarioMistakes, type Mistake } from './mistakes';
import type { ScenarioSource } from './types';
import { scenarioWarnings } from './warnings/scenario';
import { readYaml } from './yaml';

export interface ScenarioFile {
  source: ScenarioSource;
  /** The file, line and column of a field. */
  locate: (path: Mistake['path']) => string;
  /** What in it would do nothing, each with its place. */
  warnings?: string[];
}

function readText(file: string) {
  try {
    if (statSync(file).size > LIMITS.scenarioBytes) throw new Error('The file is over 10 MB.');
    const text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
    const lines = text.replace(/\r\n?/g, '\n');
    return /\.json$/i.test(file) ? stripJsonComments(lines) : lines;
  } catch (error) {
    const hint = error instanceof TypeError ? '. Save the file as UTF-8.' : '';
    throw new ScenarioError(`${file}: ${(error as Error).message}${hint}`);
  }
}

/** Reads YAML, and so JSON too. A `trusted` file is not checked against the schema. */
export function readScenarioFile(file: string, trusted: boolean): ScenarioFile {
  const { value, locate } = readYaml(file, readText(file));
  let source = value;
  if (source === null) throw new ScenarioError(`${file}: The file is empty.`);

  // A section whose lines are all commented out reads as null.
  if (isRecord(source)) {
    const given = Object.entries(source).filter(
      ([key, value]) => value !== null || key === 'promotion',
    );
    source = Object.fromEntries(given);
  }

  const read = { source: source as ScenarioSource, locate };
  if (trusted) return read;
  refuse(scenarioMistakes(source), locate);
  return { ...read, warnings: describeMistakes(scenarioWarnings(read.source), locate) };
}
