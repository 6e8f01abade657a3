import ipaddr from 'ipaddr.js';
import type { Found, Indicator } from './indicator';
import { readIp } from './recognise';

const bitsOf = (address: string) => (address.includes(':') ? 128 : 32);

const numberOf = (address: string) =>
  ipaddr
    .parse(address)
    .toByteArray()
    .reduce((sum, byte) => sum * 256n + BigInt(byte), 0n);

function addressOf(number: bigint, bits: number) {
  const bytes = Array.from({ length: bits / 8 }, (_, at) =>
    Number((number >> BigInt(bits - 8 * (at + 1))) & 255n),
  );
  return ipaddr.fromByteArray(bytes).toString();
}

const ip = (value: string): Indicator => ({ type: 'ip', value });

/** In anything wider, `a-b` is likelier a connection, and `a/8` an address with a path. */
const surePrefix = (bits: number) => (bits === 32 ? 16 : 32);

const doubted = (text: string, value: string): Found => ({
  reason: 'wideRange',
  text,
  indicator: ip(value),
});

function readBlock(text: string, address: string, mask: string): Found[] | undefined {
  const bits = bitsOf(address);
  const isNetmask = mask.startsWith('255.') && ipaddr.IPv4.isValidFourPartDecimal(mask);
  const prefix = isNetmask ? ipaddr.IPv4.parse(mask).prefixLengthFromSubnetMask() : Number(mask);
  if (prefix === null || !/^\d+$/.test(String(prefix)) || prefix > bits) return undefined;
  if (prefix === bits) return [ip(address)];
  const spare = BigInt(bits - prefix);
  const network = (numberOf(address) >> spare) << spare;
  const block = `${addressOf(network, bits)}/${prefix}`;
  if (network === numberOf(address)) return [ip(block)];
  return [ip(address), prefix >= surePrefix(bits) ? ip(block) : doubted(text, block)];
}

function readSpan(text: string, first: string, end: string): Found[] | undefined {
  const bits = bitsOf(first);
  const isShort = bits === 32 && /^\d+$/.test(end);
  const last = readIp(isShort ? first.replace(/\d+$/, end) : end);
  if (!last || bitsOf(last) !== bits) return undefined;
  const [from, to] = [numberOf(first), numberOf(last)];
  if (from >= to) return undefined;
  const span = `${first}-${last}`;
  const isNarrow = (from ^ to) >> BigInt(bits - surePrefix(bits)) === 0n;
  return isNarrow ? [ip(span)] : [ip(first), ip(last), doubted(text, span)];
}

/** Reads `a/24`, `a/255.255.255.0`, `a-b`, `192.0.2.5-9` and `192.0.2.*`. */
export function readRange(written: string): Found[] | undefined {
  if (written.length > 100) return undefined;
  const text = written.replace(/^([\d.]+)\.[*x]$/i, '$1.0/24');
  const [, start = '', mark, end = ''] = /^([\da-f:.]+)([/-])([\da-f:.]+)$/i.exec(text) ?? [];
  const first = readIp(start);
  if (!first) return undefined;
  return mark === '/' ? readBlock(written, first, end) : readSpan(written, first, end);
}

/** A range as the fewest CIDR blocks. Any other address stays as it is. */
export function blocksOf(value: string): string[] {
  const [first = '', last] = value.split('-');
  if (!last) return [value];
  const [bits, end] = [bitsOf(first), numberOf(last)];
  const blocks: string[] = [];
  for (let start = numberOf(first); start <= end;) {
    let [size, prefix] = [1n, bits];
    while (start % (size * 2n) === 0n && start + size * 2n - 1n <= end) {
      [size, prefix] = [size * 2n, prefix - 1];
    }
    blocks.push(`${addressOf(start, bits)}/${prefix}`);
    start += size;
  }
  return blocks;
}
