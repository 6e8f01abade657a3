import { isIPv4 } from 'node:net';

/** How people reach the platform. */
export interface Exposure {
  host: string;
  /** The certificate chain and its key, in PEM. */
  tls?: { cert: string; key: string };
  /** Addresses or ranges of the reverse proxy that ends TLS. */
  proxies?: string[];
  /** The origin in people's address bars. */
  publicUrl?: string;
}

export const isLoopback = (name: string) =>
  ['localhost', '::1', '[::1]'].includes(name.toLowerCase()) ||
  (isIPv4(name) && name.startsWith('127.'));

/** Whether someone on another computer could reach it. */
const isShared = ({ host, proxies, publicUrl }: Exposure) =>
  !isLoopback(host) ||
  Boolean(proxies?.length) ||
  (publicUrl !== undefined && !isLoopback(new URL(publicUrl).hostname));

/** Gives the address to bind, or throws why the platform will not serve like this. */
export function addressToBind(exposure: Exposure, hasAccounts: boolean) {
  const { host, tls, proxies = [], publicUrl } = exposure;
  const address = host.replace(/^\[|\]$/g, '');
  if (!isShared(exposure)) return address;

  const cannot = isLoopback(host)
    ? 'Cannot serve other computers'
    : `Cannot listen on ${JSON.stringify(host)}`;
  if (!hasAccounts) {
    throw new Error(
      `${cannot}: there are no accounts yet, so only this computer may reach the logs. Add one with "parapet user add NAME". Or use 127.0.0.1, localhost or ::1, and an SSH tunnel from elsewhere.`,
    );
  }
  if (!tls && proxies.length === 0) {
    throw new Error(
      `${cannot} without TLS, since passwords and logs would cross the network as plain text. Give --tls-cert and --tls-key, or name the proxy that ends TLS with --proxy and --public-url.`,
    );
  }
  if (publicUrl === undefined ? proxies.length > 0 : !publicUrl.startsWith('https:')) {
    throw new Error(
      `${cannot}: give --public-url the https address that people will open, such as https://parapet.example.`,
    );
  }
  return address;
}
