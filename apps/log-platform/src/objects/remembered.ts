import type { HostNames } from '../hosts/host-names';

/** Under live events, reading all of them again takes at most this share of the time. */
const READING_SHARE = 0.1;
const LONGEST_LAG_MS = 30_000;
/** An answer that came sooner is simply read again. */
const QUICK_MS = 100;

const costs = new WeakMap<HostNames, { since: number; spent: number }>();

function charge(hosts: HostNames, started: number) {
  const { since = started, spent = 0 } = costs.get(hosts) ?? {};
  const took = performance.now() - started;
  if (took > QUICK_MS) costs.set(hosts, { since, spent: spent + took });
}

/** Whether what is remembered cost so much that it should outlast a few more live events. */
export function mayLag(hosts: HostNames) {
  const { since = 0, spent = 0 } = costs.get(hosts) ?? {};
  return performance.now() < since + Math.min(spent / READING_SHARE, LONGEST_LAG_MS);
}

/**
 * Keeps what `read` works out from all events until they change, which `logsOf` marks with new
 * host names. A failure is not kept.
 */
export function remembered<Source extends { hosts: HostNames }, Answer>(
  read: (source: Source) => Promise<Answer>,
) {
  const answers = new WeakMap<HostNames, Promise<Answer>>();
  return (source: Source) => {
    const known = answers.get(source.hosts);
    if (known) return known;
    const started = performance.now();
    const answer = read(source);
    answers.set(source.hosts, answer);
    answer.then(
      () => charge(source.hosts, started),
      () => answers.delete(source.hosts),
    );
    return answer;
  };
}
