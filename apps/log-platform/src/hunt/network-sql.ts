import { parseNetwork } from '@parapet/detection/values/network';
import { anyOf, q, type Query } from '../objects/query';
import { OCTET } from '../workspace/macros';

/** The lowest and highest value of each byte of a network's addresses. */
const byteRanges = (bytes: number[], bits: number) =>
  bytes.map((byte, at) => {
    const free = 0xff >> Math.min(8, Math.max(0, bits - 8 * at));
    return [byte & ~free, byte | free] as const;
  });

const octets = ([low, high]: readonly [number, number]) =>
  high - low === 255
    ? OCTET
    : `(?:${Array.from({ length: high - low + 1 }, (_, at) => low + at).join('|')})`;

const digits = (bytes: number[]) => Buffer.from(bytes).toString('hex');

const MAPPED_IPV4 = '00000000000000000000ffff';

function inNetwork(value: Query, network: string) {
  const [address, bits = 0] = parseNetwork(network) ?? [];
  if (!address) return q`false`;
  const ranges = byteRanges(address.toByteArray(), bits);
  const isV4 = address.kind() === 'ipv4';
  const prefix = isV4 ? MAPPED_IPV4 : '';
  const lowest = prefix + digits(ranges.map(([low]) => low));
  const highest = prefix + digits(ranges.map(([, high]) => high));
  const start = ranges
    .slice(0, Math.min(3, Math.floor(bits / 8)))
    .map(([octet]) => `${octet}.`)
    .join('');
  const dotted = q`starts_with(${value}, ${start}) AND regexp_full_match(${value}, ${ranges.map(octets).join('\\.')})`;
  const withColons = q`contains(${value}, ':') AND CASE
    WHEN regexp_full_match(${value}, '[\da-fA-F]{0,4}:[\da-fA-F]{0,4}:[\w:.%]*')
    THEN ipv6_digits(${value}) BETWEEN ${lowest} AND ${highest} END`;
  return anyOf(isV4 ? [dotted, withColons] : [withColons]);
}

/** An IPv4 network also holds its addresses as Windows maps them into IPv6. */
export const inNetworks = (value: Query, networks: string[]) =>
  anyOf(networks.map((network) => inNetwork(value, network)));
