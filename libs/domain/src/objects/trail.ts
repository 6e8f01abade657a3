import type { Schemas } from '@parapet/api-contract';
import { plainId } from '../indicators/spelling';

export type ObjectKind = Schemas['ObjectKind'];

/** How a step was reached and what it shows. Each is text, as a link holds it. */
interface StepContext {
  tab?: string;
  /** Which of its events the Activity tab lists, as the platform names them. */
  part?: string;
  /** "1" shows the platform's answer as JSON. */
  raw?: string;
  /** "legacy" shows a host as an older platform describes it. */
  view?: string;
  /** The ids of a file's edges in a lineage, joined by commas. */
  edges?: string;
  /** The id of the alert that the object was opened from. */
  workbench?: string;
  port?: string;
  protocol?: string;
  account?: string;
  /** "9" or "10": a cloud asset's number in the risk call. */
  assetType?: string;
}

/** How a process was started. It may hold secrets, so it is never written into a link. */
export interface Launch {
  fullPath?: string;
  commandLine?: string;
}

/** One object on the pivot trail. */
export interface Step {
  kind: ObjectKind;
  id: string;
  context?: Readonly<StepContext>;
  launch?: Launch;
}

export type TrailProblem = {
  reason: 'noKind' | 'unknownKind' | 'noId' | 'searchTypeRange' | 'tooLong';
  value: string;
};

export const TRAIL_LIMIT = 20;

/** Servers and mail clients cut longer links, and a cut link reopens nothing. */
const TRAIL_LENGTH_LIMIT = 7_000;

const SEARCH_TYPES = [
  'email',
  'host',
  'file',
  'url',
  'domain',
  'ip',
  'mobile',
  'host',
  'container',
  'cloud',
  'user',
  'threat',
  'process',
] as const;
const LEGACY_HOST = 2;

export const OBJECT_KINDS: readonly ObjectKind[] = [...new Set(SEARCH_TYPES), 'group'];

/** The step for a numeric `search_type`, or nothing when it is not a whole number from 1 to 13. */
function stepForSearchType(
  searchType: number,
  id: string,
  isFoundation: boolean,
): Step | undefined {
  const kind = SEARCH_TYPES[searchType - 1];
  if (!kind) return undefined;
  const isLegacy = searchType === LEGACY_HOST && !isFoundation;
  return isLegacy ? { kind, id, context: { view: 'legacy' } } : { kind, id };
}

function readStep(value: string, isFoundation: boolean): Step | TrailProblem {
  const colon = value.indexOf(':');
  if (colon < 1) return { reason: 'noKind', value };
  const name = value.slice(0, colon).trim().toLowerCase();
  const id = value.slice(colon + 1);
  if (!id.trim()) return { reason: 'noId', value };
  if (/^-?[\d.]+$/.test(name)) {
    const step = stepForSearchType(Number(name), id, isFoundation);
    return step ?? { reason: 'searchTypeRange', value: name };
  }
  const kind = OBJECT_KINDS.find((known) => known === name);
  return kind ? { kind, id } : { reason: 'unknownKind', value: name };
}

function readContext(params: URLSearchParams, position: number): StepContext {
  const prefix = `open.${position}.`;
  return Object.fromEntries(
    [...params]
      .filter(([name]) => name.startsWith(prefix))
      .map(([name, value]) => [name.slice(prefix.length), value]),
  );
}

/** Reads `open=<kind>:<id>`, repeated, and `open.N.<name>` for the context of step N, from 1. */
export function readTrail(
  params: URLSearchParams,
  isFoundation: boolean,
): { steps: Step[]; problem?: TrailProblem } {
  const values = params.getAll('open');
  if (values.length > TRAIL_LIMIT) {
    return { steps: [], problem: { reason: 'tooLong', value: String(values.length) } };
  }
  const steps: Step[] = [];
  for (const value of values) {
    const step = readStep(value, isFoundation);
    if ('reason' in step) return { steps: [], problem: step };
    const context = { ...step.context, ...readContext(params, steps.length + 1) };
    steps.push({ kind: step.kind, id: plainId(step.kind, step.id), context });
  }
  return { steps };
}

/** The same query with this trail in place of its own. */
export function writeTrail(params: URLSearchParams, steps: readonly Step[]): URLSearchParams {
  const written = new URLSearchParams([...params].filter(([name]) => !/^open($|\.)/.test(name)));
  steps.forEach(({ kind, id, context = {} }, index) => {
    written.append('open', `${kind}:${id}`);
    for (const [name, value] of Object.entries<string | undefined>(context)) {
      if (value !== undefined) written.append(`open.${index + 1}.${name}`, value);
    }
  });
  return written;
}

export const isSameObject = (a: Step | undefined, b: Step): boolean =>
  a?.kind === b.kind && a.id === b.id;

/** Adds a pivot. Past the limits, the oldest steps make room. */
export function extendTrail(steps: readonly Step[], next: Step): Step[] {
  const earlier = isSameObject(steps.at(-1), next) ? steps.slice(0, -1) : steps;
  const trail = [...earlier, next].slice(-TRAIL_LIMIT);
  const length = () => writeTrail(new URLSearchParams(), trail).toString().length;
  while (trail.length > 1 && length() > TRAIL_LENGTH_LIMIT) trail.shift();
  return trail;
}
