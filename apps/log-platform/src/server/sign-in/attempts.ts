import rateLimit from '@fastify/rate-limit';
import { refuse } from '@parapet/platform-server/causes';
import { wrongPassword } from '@parapet/platform-server/team';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Account } from '../../identity/accounts';
import { nameKey } from '../../identity/names';
import { matchesPassword } from '../../identity/passwords';
import type { People } from '../../identity/people';
import { hashOf } from '../../identity/secrets';
import { recordFailure } from '../../identity/sign-in';

const timeWindow = 15 * 60_000;

/** Failures in that time. One address cannot lock a person out from another. */
const MOST = { fromAddress: 30, ofNameFromAddress: 5, ofName: 50 };

type Outcome = { account?: Account; waitSeconds?: number };

/** Counts failed sign-ins, and refuses further ones past a limit. */
export async function limitAttempts(app: FastifyInstance, people: People) {
  await app.register(rateLimit, { global: false, timeWindow });
  const targets = new WeakMap<FastifyRequest, string>();
  const byAddress = app.createRateLimit({ max: MOST.fromAddress });
  const forPasswords = [
    byAddress,
    app.createRateLimit({
      max: MOST.ofNameFromAddress,
      keyGenerator: (request) => `${targets.get(request)} ${request.ip}`,
    }),
    app.createRateLimit({ max: MOST.ofName, keyGenerator: (request) => `${targets.get(request)}` }),
  ];

  /** Counted first and given back on success, so that a burst cannot slip past while one is checked. */
  async function counted(
    request: FastifyRequest,
    limiters: typeof forPasswords,
    attempt: (isLast: boolean) => Promise<Account | undefined>,
  ): Promise<Outcome> {
    const refund = (some: typeof limiters) =>
      Promise.all(some.map((limiter) => limiter(request, { refund: true })));
    let isLast = false;
    for (const [index, limiter] of limiters.entries()) {
      const count = await limiter(request);
      if (count.isAllowed) continue;
      isLast ||= count.remaining === 0;
      if (!count.isExceeded) continue;
      await refund(limiters.slice(0, index + 1));
      return { waitSeconds: count.ttlInSeconds };
    }
    const account = await attempt(isLast);
    if (account) await refund(limiters);
    return { account };
  }

  function withPassword(request: FastifyRequest, name: string, password: string) {
    const account = people.accounts.named(name);
    // With the hash in the key, a new password lifts the wait.
    targets.set(request, hashOf(`${nameKey(name)} ${account?.passwordHash}`));
    return counted(request, forPasswords, async (isLast) => {
      if (await matchesPassword(password, account?.passwordHash)) return account;
      const paused = isLast ? ' · Further attempts are refused for now' : '';
      const detail = `Wrong ${account ? 'password' : 'name'}, from ${request.ip}${paused}`;
      await recordFailure(people, account?.name, detail);
      return undefined;
    });
  }

  return {
    withPassword,

    /** For the ways in that have no name to guess at. Each failure is an audit entry. */
    fromAddress: (request: FastifyRequest, attempt: () => Promise<Account | undefined>) =>
      counted(request, [byAddress], attempt),

    async confirm(request: FastifyRequest, name: string, password: string) {
      const { account, waitSeconds: limit } = await withPassword(request, name, password);
      if (limit) {
        const message = `Too many wrong passwords. Try again in ${limit} seconds.`;
        throw refuse(message, { reason: 'tooManyAttempts', limit });
      }
      if (!account) throw wrongPassword();
    },
  };
}

export type Attempts = Awaited<ReturnType<typeof limitAttempts>>;
