import type { RequestBody, Schemas } from '@parapet/api-contract';
import { badRequest, HttpError } from '../errors';
import { checkChange, describeStep, isSameState, triagedOf, type Triaged } from './state';

const CHANGED_MEANWHILE = 409001;
const GREW_MEANWHILE = 409002;
const SELECTION_GREW = 409003;
const ALERTS_ANSWERED = 100;
const STEPS_AUDITED = 5;

type Seen = Schemas['SeenAlert'];
export type Standing = Triaged & Seen;

export interface Step {
  alert: Standing;
  after: Triaged;
}

export interface Plan {
  steps: Step[];
  counts: Omit<Schemas['TriageResult'], 'changeId' | 'items'>;
  /** The alerts that the answer shows. */
  shownIds: string[];
}

function hindrance(alert: Standing, seen: Seen, after: Triaged) {
  if (alert.version !== seen.version) return 'outdated';
  const closes = after.status === 'closed' && alert.status !== 'closed';
  return closes && (alert.matchCount ?? 0) > (seen.matchCount ?? Infinity) ? 'grown' : undefined;
}

/** Sorts out which alerts are still as they were seen. `selected` also counts those left out before. */
export function planSteps(
  seen: readonly Seen[],
  find: (id: string) => Standing | undefined,
  stateFor: (alert: Standing) => Triaged,
  selected?: number,
): Plan {
  const distinct = new Map(seen.map((each) => [each.id, each]));
  const outdated = (selected ?? distinct.size) - distinct.size;
  const counts = { changed: 0, unchanged: 0, outdated, grown: 0, gone: 0 };
  const steps: Step[] = [];
  const [hindered, done]: [string[], string[]] = [[], []];
  for (const each of distinct.values()) {
    const alert = find(each.id);
    if (!alert) {
      counts.gone += 1;
      continue;
    }
    const after = triagedOf(stateFor(alert));
    const cause = isSameState(alert, after) ? 'unchanged' : hindrance(alert, each, after);
    counts[cause ?? 'changed'] += 1;
    (cause && cause !== 'unchanged' ? hindered : done).push(alert.id);
    if (!cause) steps.push({ alert, after });
  }
  return { steps, counts, shownIds: hindered.concat(done).slice(0, ALERTS_ANSWERED) };
}

/**
 * Takes steps back. An alert is as a step left it if its state is, whatever its version, so that
 * several steps on one alert can be undone in turn.
 */
export function planUndo(steps: readonly Step[], find: (id: string) => Standing | undefined) {
  const earlier = new Map(steps.map(({ alert }) => [alert.id, alert]));
  const seen = steps.map(({ alert, after }) => {
    const now = find(alert.id);
    const isAsLeft = now && isSameState(now, after) && now.closedAt === after.closedAt;
    return isAsLeft ? { ...alert, version: now.version } : alert;
  });
  return planSteps(seen, find, (alert) => earlier.get(alert.id) ?? alert);
}

/** For a write to one alert, which is refused where a write to many would leave it alone. */
export function requireAsSeen(alert: Standing, seen: Omit<Seen, 'id'>, after: Triaged) {
  const cause = hindrance(alert, { ...seen, id: alert.id }, after);
  if (cause === 'outdated') {
    const message = `${alert.id} is at version ${alert.version}, not ${seen.version}: someone else changed it.`;
    throw new HttpError(409, CHANGED_MEANWHILE, message);
  }
  if (cause === 'grown') {
    const message = `${alert.id} now has ${alert.matchCount} matches, not ${seen.matchCount}. Look at the new ones first.`;
    throw new HttpError(409, GREW_MEANWHILE, message);
  }
}

export function checkTriage({ alerts, matching, change }: RequestBody<'triageAlerts'>) {
  if (!alerts === !matching) throw badRequest('Give either alerts or matching.');
  if ((change.status ?? change.verdict) === undefined && change.ownerId === undefined) {
    throw badRequest('change must give a status, an ownerId or a verdict.');
  }
  checkChange(change);
}

/** A filter can come to hold an alert that has not itself changed, as when its rule gains a tag. */
export function requireNoMore(found: number, { count }: Schemas['MatchingAlerts']) {
  if (found <= count) return;
  const message = `More alerts match than the ${count} that were selected. Select them again.`;
  throw new HttpError(409, SELECTION_GREW, message);
}

/** One audit entry for all steps. Each alert's own history has the rest. */
export function auditEntryOf(steps: readonly Step[], isUndo: boolean) {
  const kinds = new Map<string, number>();
  for (const { alert, after } of steps) {
    const text = describeStep(alert, after);
    kinds.set(text, (kinds.get(text) ?? 0) + 1);
  }
  const what = steps.length === 1 ? 'an alert' : `${steps.length.toLocaleString('en')} alerts`;
  const texts = [...kinds].map(([text, count]) => (kinds.size > 1 ? `${text} (${count})` : text));
  const some = (items: string[], separator: string) =>
    items.slice(0, STEPS_AUDITED).join(separator) + (items.length > STEPS_AUDITED ? ' …' : '');
  const ids = steps.map(({ alert }) => alert.id);
  return {
    action: isUndo ? `Undid a change of ${what}` : `Changed ${what}`,
    target: some(ids, ', '),
    detail: some(texts, '; '),
  };
}
