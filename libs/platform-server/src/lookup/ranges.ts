import { isIP } from 'node:net';
import type { Schemas } from '@parapet/api-contract';
import ipaddr from 'ipaddr.js';

/** Both ends as keys, which sort as the addresses do. */
export interface Range {
  first: string;
  last: string;
}

const keyOfBytes = (bytes: number[]) =>
  `${bytes.length === 4 ? 4 : 6}${Buffer.from(bytes).toString('hex')}`;

const keyOf = (text: string) =>
  isIP(text) && ipaddr.isValid(text) ? keyOfBytes(ipaddr.process(text).toByteArray()) : undefined;

/** Reads `198.51.100.0/24` and `203.0.113.5-203.0.113.9`, of either IP version. */
export function readRange(written: string): Range | undefined {
  const text = written.trim();
  const [network = ''] = text.split('/');
  if (isIP(network) && ipaddr.isValidCIDR(text)) {
    const version = isIP(network) === 4 ? ipaddr.IPv4 : ipaddr.IPv6;
    return {
      first: keyOfBytes(version.networkAddressFromCIDR(text).toByteArray()),
      last: keyOfBytes(version.broadcastAddressFromCIDR(text).toByteArray()),
    };
  }
  const ends = text.split('-');
  const [first, last] = ends.length === 2 ? ends.map(keyOf).sort() : [];
  return first && first.length === last?.length ? { first, last } : undefined;
}

export const rangeOf = ({ type, value }: Schemas['Indicator']) =>
  type === 'ip' ? readRange(value) : undefined;

/** Gives the items whose `id` is an address in a range, in the order in which they were given. */
export function indexAddresses<Item extends { id: string }>(items: readonly Item[]) {
  const sorted = items
    .map((item, place) => ({ item, place, key: keyOf(item.id) ?? '' }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));

  function countWhile(isBefore: (key: string) => boolean) {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isBefore(sorted[middle]?.key ?? '')) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  return ({ first, last }: Range) =>
    sorted
      .slice(
        countWhile((key) => key < first),
        countWhile((key) => key <= last),
      )
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
}
