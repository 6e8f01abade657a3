import { clearCookie, readCookie, setCookie } from '@parapet/platform-server/browser/cookies';
import { sameOriginPath } from '@parapet/platform-server/browser/same-origin';
import { publicHost } from '@parapet/platform-server/request';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { People } from '../../identity/people';
import { followProvider, shownName } from '../../identity/provider-accounts';
import { recordFailure } from '../../identity/sign-in';
import type { Attempts } from './attempts';
import type { Asked, Door } from './door';
import { PROVIDER_PATH } from './form';
import type { Problem } from './form-texts';
import { describeFailure, Provider, type ProviderSettings } from './provider';
import { goToWantedPage, rememberWantedPage } from './wanted-page';

const CALLBACK_PATH = `${PROVIDER_PATH}/callback`;

interface Options {
  settings: ProviderSettings;
  people: People;
  attempts: Attempts;
  door: Door;
}

const originOf = (request: FastifyRequest) => `${request.protocol}://${publicHost(request)}`;

export async function providerRoutes(app: FastifyInstance, options: Options) {
  const { settings, people, attempts, door } = options;
  const provider = new Provider(settings);
  const fail = (request: FastifyRequest, why: string, name?: string) =>
    recordFailure(people, name, `With single sign-on, from ${request.ip} · ${why}`);

  app.get<Asked>(PROVIDER_PATH, { exposeHeadRoute: false }, async (request, reply) => {
    const page = sameOriginPath(request.query.RelayState);
    const reauth = request.query.reauth === 'true';
    try {
      const { address, pending } = await provider.begin(originOf(request) + CALLBACK_PATH, reauth);
      rememberWantedPage(reply, page);
      setCookie(reply, 'pending', [pending.verifier, pending.state, pending.nonce].join('.'));
      return reply.redirect(address, 303);
    } catch (error) {
      await attempts.fromAddress(request, async () => {
        await fail(request, describeFailure(error));
        return undefined;
      });
      return door.ask(reply.code(502), { page, reauth, problem: 'providerDown' });
    }
  });

  app.get(CALLBACK_PATH, { exposeHeadRoute: false }, async (request, reply) => {
    const [verifier, state, nonce] = readCookie(request, 'pending')?.split('.') ?? [];
    // Such as after Back, when the sign-in is long done.
    if (!verifier && door.signedIn(request)) return goToWantedPage(reply);
    clearCookie(reply, 'pending');

    let problem: Problem = 'providerFailed';
    const { account, waitSeconds } = await attempts.fromAddress(request, async () => {
      try {
        if (!verifier || !state || !nonce) throw new Error('This browser began no sign-in');
        const callback = new URL(request.url, originOf(request));
        const identity = await provider.finish(callback, { verifier, state, nonce });
        const followed = await followProvider(people, identity);
        if (followed) return followed;
        problem = 'noRole';
        const why = `The claim "${settings.roleClaim}" gives no role`;
        await fail(request, why, `Single sign-on: ${shownName(identity.name)}`);
      } catch (error) {
        await fail(request, describeFailure(error));
      }
      return undefined;
    });
    if (account && (await door.admit(reply, account, 'With single sign-on'))) {
      return goToWantedPage(reply);
    }
    // The provider would otherwise send the same person straight back.
    return door.ask(reply.code(401), { problem, waitSeconds, reauth: true });
  });
}
