import ipaddr from 'ipaddr.js';
import { parse } from 'tldts';

type Network = ReturnType<typeof ipaddr.parseCIDR>;

/** They stand for public addresses in examples. Every other special range is internal. */
const DOCUMENTATION = ['192.0.2.0/24', '198.51.100.0/24', '203.0.113.0/24', '2001:db8::/32'].map(
  (network) => ipaddr.parseCIDR(network),
);

const holds = (networks: Network[], address: Network[0]) =>
  networks.some((network) => network[0].kind() === address.kind() && address.match(network));

/** As a browser would read it: in lower-case ASCII, and `0xa.1` as `10.0.0.1`. */
export function plainHost(text: string) {
  const bare = text.trim().replace(/^\[(.*)\]$/, '$1');
  if (bare.includes(':'))
    return ipaddr.IPv6.isValid(bare) ? ipaddr.process(bare).toString() : undefined;
  return /[/?#@\\]/.test(bare)
    ? undefined
    : URL.parse(`http://${bare}`)?.hostname.replace(/\.+$/, '');
}

/** The domains that these computers' names lie in: `corp.example` for `pc7.eu.corp.example`. */
export const domainsOf = (hosts: string[]) =>
  hosts.flatMap(
    (host) =>
      parse(plainHost(host) ?? '', { allowPrivateDomains: true, validateHostname: false }).domain ??
      [],
  );

/** Knows which addresses and names must never leave the organisation. */
export class Inside {
  readonly #networks: Network[] = [];
  readonly #domains = new Set<string>();

  /** Each is a domain, an address or a network. Throws for anything else. */
  constructor(private readonly own: string[]) {
    for (const each of own.map((text) => text.trim())) {
      const host = plainHost(each.replace(/^\*?\./, ''));
      if (ipaddr.isValidCIDR(each)) this.#networks.push(ipaddr.parseCIDR(each));
      else if (!host) throw new Error(`"${each}" is not a domain, an address or a network.`);
      else if (ipaddr.isValid(host)) {
        const address = ipaddr.parse(host);
        this.#networks.push([address, address.toByteArray().length * 8]);
      } else this.#domains.add(host);
    }
  }

  and(more: string[]) {
    return new Inside([...this.own, ...more]);
  }

  /** For a host as `plainHost` gives it. */
  has(host: string) {
    if (this.#owns(host)) return true;
    if (ipaddr.isValid(host)) return false;
    // No registry gives out names in .local, .corp or .lan, and those in .arpa spell addresses.
    const { isIcann, domain } = parse(host, { validateHostname: false });
    return !domain || host.endsWith('.arpa') || !(isIcann || host.endsWith('.example'));
  }

  /** Whether a text, such as a URL's query, names one of its addresses or a name in its domains. */
  isNamedIn(text: string) {
    const words = text.toLowerCase().match(/[a-z\d_-]+(?:\.[a-z\d_-]+)*/g) ?? [];
    const addresses = text.match(/(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?!\d)/g) ?? [];
    const names = words.filter((word) => word.includes('.') && !ipaddr.isValid(word));
    return [...addresses, ...names].some((each) => this.#owns(each));
  }

  #owns(host: string) {
    if (!ipaddr.isValid(host))
      return [...this.#domains].some((own) => `.${host}.`.includes(`.${own}.`));
    const address = ipaddr.process(host);
    const isPublic = address.range() === 'unicast' || holds(DOCUMENTATION, address);
    return !isPublic || holds(this.#networks, address);
  }
}
