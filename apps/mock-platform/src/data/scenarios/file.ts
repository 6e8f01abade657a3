import { readFileSync, statSync } from 'node:fs';
import { parseYaml } from '@parapet/api-contract/parse-yaml';
import stripJsonComments from 'strip-json-comments';
import { isMap, isNode, isScalar, isSeq, LineCounter, type Document } from 'yaml';
import { LIMITS } from '../limits';
import { describeMistakes, refuse, ScenarioError } from './error';
import { isRecord } from './merge';
import { scenarioMistakes, type Mistake } from './mistakes';
import type { ScenarioSource } from './types';
import { scenarioWarnings } from './warnings/scenario';

/** Of one anchor. The parser's own limit, 100, is too few for a file of many objects. */
const MOST_ALIASES = 1000;

export interface ScenarioFile {
  source: ScenarioSource;
  /** The file, line and column of a field. */
  locate: (path: Mistake['path']) => string;
  /** What in it would do nothing, each with its place. */
  warnings?: string[];
}

/** Where the field's key starts, or else the nearest thing around it that is in the file. */
function offsetOf(document: Document, path: Mistake['path']): number {
  if (path.length === 0) return document.contents?.range?.[0] ?? 0;
  const key = path.at(-1);
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find((pair) => isScalar(pair.key) && String(pair.key.value) === String(key))?.key
    : isSeq(parent) && parent.items[Number(key)];
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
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
  const lineCounter = new LineCounter();
  const document = parseYaml(readText(file), { lineCounter, merge: true, prettyErrors: false });
  const at = (offset: number) => {
    const { line, col } = lineCounter.linePos(offset);
    return `${file}:${line}:${col}`;
  };
  const [syntax] = document.errors;
  if (syntax) throw new ScenarioError(`${at(syntax.pos[0])}: ${syntax.message}`);

  let source: unknown;
  try {
    // Through JSON, so that an alias that holds itself is refused here.
    source = JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: MOST_ALIASES })));
  } catch (error) {
    throw new ScenarioError(`${file}: ${(error as Error).message}`);
  }
  if (source === null) throw new ScenarioError(`${file}: The file is empty.`);

  // A section whose lines are all commented out reads as null.
  if (isRecord(source)) {
    const given = Object.entries(source).filter(
      ([key, value]) => value !== null || key === 'promotion',
    );
    source = Object.fromEntries(given);
  }

  const locate: ScenarioFile['locate'] = (path) => at(offsetOf(document, path));
  const read = { source: source as ScenarioSource, locate };
  if (trusted) return read;
  refuse(scenarioMistakes(source), locate);
  return { ...read, warnings: describeMistakes(scenarioWarnings(read.source), locate) };
}
