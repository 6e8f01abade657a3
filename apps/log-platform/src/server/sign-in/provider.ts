import * as oidc from 'openid-client';
import type { Identity } from '../../identity/provider-accounts';
import { ROLE_IDS, type Role } from '../../identity/role-names';

const TIMEOUT_SECONDS = 10;

export interface ProviderSettings {
  issuer: string;
  clientId: string;
  /** A public client has none, and relies on PKCE alone. */
  clientSecret?: string;
  scope: string;
  /** A claim's name, or a path such as `realm_access.roles`. */
  roleClaim: string;
  /** The claim's values that give each role. Without any, a role's own name gives it. */
  roles?: Partial<Record<Role, string[]>>;
}

/** What the browser keeps between leaving for the provider and coming back. */
export interface Pending {
  verifier: string;
  state: string;
  nonce: string;
}

type Claims = Record<string, unknown>;

/** A claim's own name may have dots in it, as one that is a URL does. */
const claimAt = (claims: Claims, path: string) =>
  claims[path] ??
  path.split('.').reduce<unknown>((value, key) => Reflect.get(Object(value), key), claims);

/** The highest role that the claim gives. */
export function roleIn(claims: Claims, { roleClaim, roles }: ProviderSettings) {
  const held = [claimAt(claims, roleClaim)].flat();
  const givers = (role: Role) => (roles ? (roles[role] ?? []) : [role]);
  return ROLE_IDS.find((role) => givers(role).some((value) => held.includes(value)));
}

const textOf = (value: unknown) => (typeof value === 'string' && value.trim() ? value : undefined);

/** An OpenID Connect provider. It is first contacted when someone signs in with it. */
export class Provider {
  constructor(private readonly settings: ProviderSettings) {}

  /** Asked each time, so that neither an outage nor a change at the provider needs a restart. */
  #discover() {
    const { issuer, clientId, clientSecret } = this.settings;
    const proof = clientSecret ? oidc.ClientSecretBasic(clientSecret) : oidc.None();
    // The command line takes plain HTTP only for a provider on this computer.
    const execute = issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : [];
    return oidc.discovery(new URL(issuer), clientId, undefined, proof, {
      execute: [...execute, oidc.enableNonRepudiationChecks],
      timeout: TIMEOUT_SECONDS,
    });
  }

  async begin(callback: string, askAgain: boolean) {
    const pending: Pending = {
      verifier: oidc.randomPKCECodeVerifier(),
      state: oidc.randomState(),
      nonce: oidc.randomNonce(),
    };
    const address = oidc.buildAuthorizationUrl(await this.#discover(), {
      redirect_uri: callback,
      scope: this.settings.scope,
      code_challenge: await oidc.calculatePKCECodeChallenge(pending.verifier),
      code_challenge_method: 'S256',
      state: pending.state,
      nonce: pending.nonce,
      ...(askAgain && { prompt: 'login' }),
    });
    return { address: address.href, pending };
  }

  async finish(callback: URL, { verifier, state, nonce }: Pending): Promise<Identity> {
    const config = await this.#discover();
    const tokens = await oidc.authorizationCodeGrant(config, callback, {
      pkceCodeVerifier: verifier,
      expectedState: state,
      expectedNonce: nonce,
    });
    // Expecting a nonce has made the ID token a must.
    const signed = tokens.claims() as oidc.IDToken;
    // Providers differ in which of the two holds the profile and the roles.
    const more = config.serverMetadata().userinfo_endpoint
      ? await oidc.fetchUserInfo(config, tokens.access_token, signed.sub)
      : {};
    const claims: Claims = { ...more, ...signed };
    const email = textOf(claims.email);
    return {
      issuer: signed.iss,
      subject: signed.sub,
      name: textOf(claims.preferred_username) ?? textOf(claims.name) ?? email ?? signed.sub,
      email,
      role: roleIn(claims, this.settings),
    };
  }
}

/** Why the provider failed, for the audit log. It never holds a code, a token or the secret. */
export function describeFailure(error: unknown) {
  const { message, cause, error: code } = error as Error & { error?: string };
  const more = code ?? (cause instanceof Error ? cause.message : undefined);
  return (more ? `${message} (${more})` : message).slice(0, 200);
}
