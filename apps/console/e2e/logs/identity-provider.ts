import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';

export const CLIENT = { id: 'parapet', secret: 'the secret of the client' };

const LOGIN_PAGE = `<!doctype html><link rel="icon" href="data:,"><title>Provider</title>
  <form method="post"><input name="login" aria-label="Login"><button>Log in</button></form>`;

/**
 * A real OpenID Connect provider on loopback, which demands PKCE. `people` are their claims, by
 * login. Under `localhost` it is another site than the platform, as a real one is.
 */
export async function runProvider(people) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://localhost:${server.address().port}`;
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });

  function register(platformUrl) {
    const provider = new Provider(issuer, {
      clients: [
        {
          client_id: CLIENT.id,
          client_secret: CLIENT.secret,
          redirect_uris: [`${platformUrl}/saml/oidc/callback`],
        },
      ],
      jwks: { keys: [privateKey.export({ format: 'jwk' })] },
      cookies: { keys: ['only for tests'] },
      pkce: { required: () => true },
      claims: { profile: ['preferred_username'], email: ['email'], groups: ['groups'] },
      ttl: { AccessToken: 600, IdToken: 600, Grant: 600, Interaction: 600, Session: 600 },
      // Its own pages load a font from the internet.
      features: { devInteractions: { enabled: false } },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...people[sub] }) }),
    });

    async function logIn(request, response) {
      const { params } = await provider.interactionDetails(request, response);
      const accountId = new URLSearchParams(await text(request)).get('login');
      if (!people[accountId]) {
        return provider.interactionFinished(request, response, { error: 'access_denied' });
      }
      const grant = new provider.Grant({ accountId, clientId: CLIENT.id });
      grant.addOIDCScope(params.scope);
      const result = { login: { accountId }, consent: { grantId: await grant.save() } };
      await provider.interactionFinished(request, response, result);
    }

    const answer = provider.callback();
    server.on('request', (request, response) => {
      if (!request.url.startsWith('/interaction/')) return answer(request, response);
      if (request.method === 'POST') return logIn(request, response);
      response.setHeader('content-type', 'text/html').end(LOGIN_PAGE);
    });
  }

  return { issuer, register, close: () => server.close().closeAllConnections() };
}
