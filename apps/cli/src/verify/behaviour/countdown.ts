import type { Schemas } from '@parapet/api-contract';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask, type Asked } from '../ask';
import type { Target } from '../platform';
import type { Verdict } from '../result';
import { broken, HELD, unanswered, unjudged } from './verdict';

/** Long enough for a count of seconds to fall. */
const PAUSE_MS = 1100;

const timeLeft = ({ body }: Asked) =>
  Object.entries((body as Schemas['SessionStatus']).timeoutLeft ?? {});

async function watch(target: Target, earlier: Asked) {
  await sleep(Math.max(0, earlier.at + PAUSE_MS - performance.now()));
  const later = await ask(target, earlier.operation, {});
  const isRead = later.found.outcome === 'passed';
  return { later, verdict: isRead ? pace(earlier, later) : unanswered(later, 'Read again') };
}

/** A duration does not show its unit, but the pace at which it runs down does. */
export async function countsMilliseconds(target: Target, first: Asked) {
  if (timeLeft(first).length === 0) return undefined;
  const { later, verdict } = await watch(target, first);
  if (verdict.is !== 'broken' || verdict.proof === 'none') return verdict;
  // Other calls may have restarted the idle limit. None is made during the second look.
  return (await watch(target, later)).verdict;
}

function pace(earlier: Asked, later: Asked): Verdict {
  const seconds = (later.at - earlier.at) / 1000;
  const now = Object.fromEntries(timeLeft(later));
  const falls = timeLeft(earlier)
    .filter(([name]) => now[name])
    .map(([name, left]) => ({ name, by: left - Number(now[name]) }));
  const slow = falls.find(({ by }) => by > 0 && Math.abs(by - seconds) <= 1);
  const isQuick = ({ by }: { by: number }) => by > seconds * 100;
  if (falls.some(isQuick)) return HELD;
  if (!slow) return unjudged('the time left did not run down');
  const fell = `it fell by ${slow.by} in ${seconds.toFixed(1)} seconds`;
  return broken(`body.timeoutLeft.${slow.name} must be in milliseconds, but ${fell}.`, later);
}
