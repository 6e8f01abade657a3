import type { Schemas } from '@parapet/api-contract';
import { refang, unwrap } from './refang';

// Every page reads drawer links, so this file leans on the URL parser and imports no library.

const parseHost = (host: string) => URL.parse(`http://${host}`)?.hostname;

/** The short, lower-case form of an IPv6 address. */
export function plainIpv6(text: string): string | undefined {
  return /^[\da-f:.]+$/i.test(text) ? parseHost(`[${text}]`)?.slice(1, -1) : undefined;
}

/** The lower-case ASCII form of a domain name. */
export function plainDomain(text: string): string | undefined {
  const isName = /^[\p{L}\p{M}\p{N}_.-]+$/u.test(text) && /\p{L}/u.test(text);
  return isName ? parseHost(text)?.replace(/\.$/, '') : undefined;
}

const HASH_TYPES: Partial<Record<number, 'md5' | 'sha1' | 'sha256'>> = {
  32: 'md5',
  40: 'sha1',
  64: 'sha256',
};

export const hashType = (text: string) =>
  /^[\da-f]+$/i.test(text) ? HASH_TYPES[text.length] : undefined;

/** The id under which an object is opened, however it was spelt. */
export function plainId(kind: Schemas['ObjectKind'], id: string): string {
  const value = refang(unwrap(id)) || id;
  switch (kind) {
    case 'ip':
      return plainIpv6(value) ?? value;
    case 'domain':
      return plainDomain(value) ?? value;
    case 'file':
      return hashType(value) ? value.toLowerCase() : id;
    case 'url':
      // A live URL may hold brackets or invisible characters of its own.
      return /^https?:\/\/[^[({/]+(?:\/|$)/.test(id) ? id.trim() : value;
    case 'host':
    case 'user':
      return unwrap(id) || id;
    default:
      return id;
  }
}
