import type { HostNames } from '../hosts/host-names';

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
    const answer = read(source);
    answers.set(source.hosts, answer);
    answer.catch(() => answers.delete(source.hosts));
    return answer;
  };
}
