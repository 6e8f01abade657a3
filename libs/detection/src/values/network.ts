import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;
type Network = [Address, number];

const LONGEST_ADDRESS = 80;

function parseAddress(text: string): Address | undefined {
  if (text.length > LONGEST_ADDRESS) return undefined;
  if (text.includes(':')) return ipaddr.IPv6.isValid(text) ? ipaddr.IPv6.parse(text) : undefined;
  return ipaddr.IPv4.isValidFourPartDecimal(text) ? ipaddr.IPv4.parse(text) : undefined;
}

/** An address with no prefix length is a network of one. */
export function parseNetwork(text: string): Network | undefined {
  const [, base = '', prefix] = /^([^/]*)(?:\/(\d{1,3}))?$/.exec(text.trim()) ?? [];
  const address = parseAddress(base);
  if (!address) return undefined;
  const width = address.kind() === 'ipv4' ? 32 : 128;
  const length = Number(prefix ?? width);
  return length <= width ? [address, length] : undefined;
}

export function compileNetworks(texts: string[]): (text: string) => boolean {
  const networks = texts.map(parseNetwork).filter((network) => network !== undefined);
  const holds = (address: Address) =>
    networks.some(([base, bits]) => base.kind() === address.kind() && address.match(base, bits));
  return (text) => {
    const address = parseAddress(text);
    if (!address) return false;
    // Windows logs an IPv4 client of a dual-stack socket as ::ffff:10.0.0.1.
    const isMapped = address instanceof ipaddr.IPv6 && address.isIPv4MappedAddress();
    return holds(address) || (isMapped && holds(address.toIPv4Address()));
  };
}
