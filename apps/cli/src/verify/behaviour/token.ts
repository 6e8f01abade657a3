import { randomUUID } from 'node:crypto';
import { ask, type Asked } from '../ask';
import type { Target } from '../platform';
import type { Verdict } from '../result';
import { broken, HELD, unanswered, unjudged } from './verdict';

/** Headers that a platform has no other use for than to know the caller. */
const OF_THE_SESSION = /^(x-session-token|cookie|x-target-customer)$/i;

/** Repeats a call that passed, as a stranger. Any of the user's headers may be a credential. */
async function refuses(target: Target, passed: Asked, token?: string): Promise<Verdict> {
  const { url, timeoutMs, headers = [] } = target;
  const asked = await ask({ url, timeoutMs, token }, passed.operation, passed.inputs);
  const { status, found } = asked;
  const doing = token ? 'With a made-up token' : 'Without a token';
  if (status && status < 300) {
    return broken(`${doing} it answered ${status}; it must answer 401.`, asked);
  }
  if (status === 401 && found.outcome !== 'failed') return HELD;
  if (headers.some(([name]) => !OF_THE_SESSION.test(name))) {
    return unjudged('without the given headers, a gateway may have answered');
  }
  if (!status || status === 401 || status === 429 || status === 406)
    return unanswered(asked, doing);
  return broken(`${doing} it answered ${status}; only a 401 leads the console to sign-in.`, asked);
}

export const needsToken = (target: Target, passed: Asked) => refuses(target, passed);

export const checksToken = (target: Target, passed: Asked) => refuses(target, passed, randomUUID());
