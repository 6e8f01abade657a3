import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import type { ServerOptions } from '@parapet/log-platform/server/start';
import { InvalidArgumentError, type Command } from 'commander';
import ipaddr from 'ipaddr.js';
import { origin } from '../options';
import { providerSettings, withProviderOptions, type ProviderFlags } from './provider-options';

export interface TeamFlags extends ProviderFlags {
  tlsCert?: string;
  tlsKey?: string;
  proxy?: string[];
  publicUrl?: string;
  idleLimit?: number;
  sessionLimit?: number;
}

const MINUTES_IN = { m: 1, h: 60, d: 24 * 60 };

/** The console warns a minute ahead, so a limit must be longer than that. */
function timeLimit(text: string) {
  if (/^(0|off|none)$/i.test(text.trim())) return 0;
  const [, count, unit] = /^(\d+) *([mhd])$/.exec(text.trim().toLowerCase()) ?? [];
  const minutes = Number(count) * MINUTES_IN[unit as keyof typeof MINUTES_IN];
  if (minutes >= 2 && minutes <= 30 * MINUTES_IN.d) return minutes * 60_000;
  throw new InvalidArgumentError('Give a time from 2m to 30d, such as 45m or 8h, or "off".');
}

function proxyAddresses(text: string, earlier: string[] = []) {
  const ranges = text.split(',').map((each) => each.trim());
  const isGood = (range: string) =>
    /^[\d.]+$/.test(range)
      ? ipaddr.IPv4.isValidFourPartDecimal(range)
      : ipaddr.isValid(range) || (ipaddr.isValidCIDR(range) && !range.endsWith('/0'));
  if (ranges.every(isGood)) return [...earlier, ...ranges];
  throw new InvalidArgumentError(
    "Give the proxy's own IP address, or a range such as 10.0.4.0/24.",
  );
}

export const withTeamOptions = (command: Command) =>
  withProviderOptions(
    command
      .optionsGroup('For a team:')
      .option('--tls-cert <file>', 'serve HTTPS with this certificate chain, in PEM')
      .option('--tls-key <file>', "the certificate's key, in PEM")
      .option(
        '--proxy <address>',
        'IP address or range of the proxy that ends TLS; repeatable',
        proxyAddresses,
      )
      .option('--public-url <origin>', 'the address that people open', origin)
      .option('--idle-limit <time>', 'ends an unused session (with accounts: 1h)', timeLimit)
      .option('--session-limit <time>', 'ends any session (with accounts: 12h)', timeLimit),
  );

function readTls({ tlsCert, tlsKey }: TeamFlags) {
  if (tlsCert === undefined && tlsKey === undefined) return undefined;
  if (!tlsCert || !tlsKey) throw new Error('Give both --tls-cert and --tls-key.');
  try {
    const tls = { cert: readFileSync(tlsCert, 'utf8'), key: readFileSync(tlsKey, 'utf8') };
    if (!tls.cert || !tls.key) throw new Error('a file is empty');
    createSecureContext(tls);
    return tls;
  } catch (cause) {
    throw new Error(
      `Cannot serve TLS with ${tlsCert} and ${tlsKey}. They must be a certificate and its own key, in PEM, with no passphrase: ${(cause as Error).message}`,
      { cause },
    );
  }
}

/** Read before the workspace is touched, so that a slip changes nothing. */
export const teamOptions = (flags: TeamFlags) =>
  ({
    tls: readTls(flags),
    proxies: flags.proxy,
    publicUrl: flags.publicUrl,
    limits: { idleMs: flags.idleLimit, sessionMs: flags.sessionLimit },
    provider: providerSettings(flags),
  }) satisfies ServerOptions;
