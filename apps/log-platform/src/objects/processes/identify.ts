import { fileNameOf, type Seen } from '../subject';

export type Role = 'process' | 'process.parent' | 'process.target';

/** Events that name a pid in the same way, with no launch or exit of that pid between them. */
export interface Span extends Seen {
  role: Role;
  guid?: string;
  path?: string;
  commandLine?: string;
  /** A launch or an exit is a span of its own. */
  mark?: 'launch' | 'exit';
  /** The key of its first event. */
  key: number;
}

export interface Life {
  /** When it was launched, or else when it was first seen. */
  start: number;
  end?: number;
  guid?: string;
  /** The file name, in lower case: some events give the folder as a device path. */
  image?: string;
  /** Empty when the logs lack its start. */
  launches: Span[];
  spans: Span[];
}

/** How far apart two logs may record the same moment. */
export const SLACK_MS = 5000;

const imageOf = ({ path }: Span) => path && fileNameOf(path).toLowerCase();

const agrees = (life: Life, span: Span) =>
  (!life.image || !span.path || life.image === imageOf(span)) &&
  (!life.guid || !span.guid || life.guid === span.guid);

function extend(life: Life, span: Span) {
  life.spans.push(span);
  life.guid ??= span.guid;
  life.image ??= imageOf(span);
  if (span.mark === 'exit') life.end ??= span.firstSeen;
  if (span.mark === 'launch') life.launches.push(span);
  if (span.mark === 'launch' || life.launches.length === 0) {
    life.start = Math.min(life.start, span.firstSeen);
  }
}

/** Pairs each Security 4688 with the nearest Sysmon 1 of the same program, the closest first. */
function pairLaunches(lives: Life[], launches: Span[]) {
  const pairs = launches.flatMap((span) =>
    lives
      .map((life) => ({ span, life, gap: Math.abs(life.start - span.firstSeen) }))
      .filter(({ life, gap }) => gap <= SLACK_MS && agrees(life, span)),
  );
  const alone = new Set(launches);
  for (const { span, life } of pairs.sort((a, b) => a.gap - b.gap)) {
    if (life.launches.length === 1 && alone.delete(span)) extend(life, span);
  }
  return [...alone];
}

/** The process that had the pid at that time, or was logged as taking it a moment later. */
function livingAt(lives: Life[], span: Span) {
  const inOrder = lives.toSorted((a, b) => a.start - b.start);
  const earlier = inOrder.filter(({ start }) => start <= span.firstSeen);
  const lastLaunch = earlier.findLastIndex(({ launches }) => launches.length > 0);
  const fits = (life: Life) =>
    agrees(life, span) && span.firstSeen <= (life.end ?? Infinity) + SLACK_MS;
  const follows = ({ start, launches }: Life) =>
    start <= (launches.length > 0 ? span.firstSeen : span.lastSeen) + SLACK_MS;
  return (
    earlier.slice(Math.max(0, lastLaunch)).findLast(fits) ??
    inOrder.slice(earlier.length).find((life) => follows(life) && fits(life))
  );
}

/** The processes that had one pid on one host. A GUID decides where there is one, else the time. */
export function identifyProcesses(spans: readonly Span[]): Life[] {
  const lives: Life[] = [];
  function add(span: Span, life?: Life) {
    if (!life) lives.push((life = { start: span.firstSeen, launches: [], spans: [] }));
    extend(life, span);
  }
  const byGuid = (span: Span) => lives.find(({ guid }) => guid === span.guid);
  const inOrder = spans.toSorted((a, b) => a.firstSeen - b.firstSeen || a.key - b.key);
  const those = (isLaunch: boolean, hasGuid: boolean) =>
    inOrder.filter(({ mark, guid }) => (mark === 'launch') === isLaunch && !!guid === hasGuid);

  for (const span of those(true, true)) add(span, byGuid(span));
  for (const span of pairLaunches(lives, those(true, false))) add(span);
  for (const span of those(false, true)) add(span, byGuid(span) ?? livingAt(lives, span));
  for (const span of those(false, false)) add(span, livingAt(lives, span));
  return lives;
}
