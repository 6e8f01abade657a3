import { isIP } from 'node:net';
import { unescape } from 'node:querystring';
import type { PathParams } from '@parapet/api-contract';
import { badRequest } from '../errors';
import { plainHost, type Inside } from './inside';

export type Asked = PathParams<'getExternalReport'>;

const HASH = /^(?:(?:md5|sha1|sha256):)?([\da-f]{32}|[\da-f]{40}|[\da-f]{64})$/;

const internal = () =>
  badRequest('This indicator is internal, or holds something that is. It was not sent.', 400403);

/** The URL that an id stands for. */
export function decodeUrlId(id: string, field: string) {
  const url = Buffer.from(id, 'base64url').toString();
  // Node decodes nearly anything, and a client that pads or forgets to encode should hear of it.
  if (Buffer.from(url).toString('base64url') !== id) {
    throw badRequest(`${field} must be the unpadded URL-safe base64 of a URL.`);
  }
  return url;
}

function checkUrl(text: string, inside: Inside) {
  // With one slash or more in front, it is a path on a server or a share that is not named.
  const hasScheme = /^\s*(?:[a-z][a-z\d+.-]*:)?[/\\]/i.test(text);
  const url = URL.parse(hasScheme ? text : `http://${text.trim()}`);
  const host = url && /^(?:https?|ftp):$/.test(url.protocol) && plainHost(url.hostname);
  if (!host || url.password || inside.has(host)) throw internal();
  if (inside.isNamedIn(unescape(unescape(text)))) throw internal();
}

/** An indicator as it may go to an outside service, and as people read it. Throws if it may not. */
export function sendable({ type, id }: Asked, inside: Inside): Asked & { text: string } {
  if (type === 'url') {
    const text = decodeUrlId(id, 'id');
    checkUrl(text, inside);
    return { type, id, text };
  }
  if (type === 'file') {
    const [, hash] = HASH.exec(id.trim().toLowerCase()) ?? [];
    if (!hash) throw badRequest('id must be an MD5, SHA-1 or SHA-256.');
    return { type, id: hash, text: hash };
  }
  const host = plainHost(id);
  if (host && (inside.has(host) || inside.isNamedIn(host))) throw internal();
  if (!host || isIP(host) > 0 !== (type === 'ip_address')) {
    throw badRequest(`id must be ${type === 'domain' ? 'a domain' : 'an address'}.`);
  }
  return { type, id: host, text: host };
}
