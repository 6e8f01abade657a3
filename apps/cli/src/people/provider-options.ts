import { ROLE_IDS } from '@parapet/log-platform/identity/role-names';
import { isLoopback } from '@parapet/log-platform/server/exposure';
import type { ProviderSettings } from '@parapet/log-platform/server/sign-in/provider';
import { InvalidArgumentError, type Command } from 'commander';
import { roleAmong } from './ask';

export interface ProviderFlags {
  oidcIssuer?: string;
  oidcClientId?: string;
  oidcScope?: string;
  oidcRoleClaim?: string;
  oidcRole?: ProviderSettings['roles'];
}

function issuerAddress(text: string) {
  // Many providers show only the address of this document.
  const url = URL.parse(text.trim().replace(/\/\.well-known\/openid-configuration\/?$/, ''));
  const isSafe =
    url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url.hostname));
  if (isSafe && !url.username && !url.password) return url.href;
  throw new InvalidArgumentError("Give the provider's https address, with no password in it.");
}

function roleMapping(text: string, earlier: ProviderSettings['roles'] = {}) {
  // A group's own name may have "=" in it, as a directory's do.
  const [, name, value] = /^([^=]+)=\s*(\S.*?)\s*$/.exec(text) ?? [];
  if (!name || !value) throw new InvalidArgumentError('Give ROLE=VALUE, such as analyst=soc-team.');
  const role = roleAmong(ROLE_IDS)(name);
  return { ...earlier, [role]: [...(earlier[role] ?? []), value] };
}

export const withProviderOptions = (command: Command) =>
  command
    .optionsGroup('Single sign-on (a client secret goes in PARAPET_OIDC_SECRET):')
    .option('--oidc-issuer <url>', 'the OpenID Connect provider', issuerAddress)
    .option('--oidc-client-id <id>', "Parapet's client id there")
    .option('--oidc-scope <scopes>', 'scopes to ask for besides openid, profile and email')
    .option('--oidc-role-claim <name>', 'the claim that holds roles or groups (default: roles)')
    .option(
      '--oidc-role <role=value>',
      "a value of that claim that gives a role; repeatable (default: the role's name)",
      roleMapping,
    );

export function providerSettings(flags: ProviderFlags): ProviderSettings | undefined {
  const { oidcIssuer: issuer, oidcClientId: clientId, oidcScope, oidcRoleClaim, oidcRole } = flags;
  if ((issuer ?? clientId ?? oidcScope ?? oidcRoleClaim ?? oidcRole) === undefined)
    return undefined;
  if (!issuer || !clientId) {
    throw new Error('Single sign-on needs both --oidc-issuer and --oidc-client-id.');
  }
  const scopes = ['openid', 'profile', 'email', ...(oidcScope?.match(/[^\s,]+/g) ?? [])];
  return {
    issuer,
    clientId,
    clientSecret: process.env.PARAPET_OIDC_SECRET?.trim() || undefined,
    scope: [...new Set(scopes)].join(' '),
    roleClaim: oidcRoleClaim ?? 'roles',
    roles: oidcRole,
  };
}
