import ipaddr from 'ipaddr.js';
import { parse } from 'tldts';
import { doubtAbout } from './doubts';
import type { Indicator } from './indicator';
import { refang, unwrap } from './refang';
import { hashType, plainDomain, plainIpv6 } from './spelling';

/** Endings that the public suffix list leaves out: reserved names and those of private networks. */
const UNLISTED_SUFFIX = /\.(?:example|test|invalid|localhost|local|internal|corp|lan)$/;

const ADDRESS = /^([\p{L}\p{N}_][\p{L}\p{N}._%+'=-]{0,63})@([^@]+)$/u;
const LONGEST_NAME = 253;

/** Encoding an international host name takes quadratic time, and no real one is this long. */
const SHORT_HOST = /^\w+:\/\/[^/\\?#]{1,1024}(?:[/\\?#]|$)/;

function readDomain(text: string): string | undefined {
  if (text.length > LONGEST_NAME + 1 || !text.includes('.')) return undefined;
  const name = plainDomain(text);
  if (!name) return undefined;
  const { domain, isIcann } = parse(name);
  return domain && (isIcann || UNLISTED_SUFFIX.test(name)) && !name.startsWith('.')
    ? name
    : undefined;
}

export function readIp(text: string): string | undefined {
  if (/^\d{1,3}(?:\.\d{1,3}){3}$/.test(text)) {
    return ipaddr.IPv4.isValidFourPartDecimal(text) ? text : undefined;
  }
  // Without a digit, `::` and `Face::add` are code.
  return text.includes(':') && /\d/.test(text) ? plainIpv6(text) : undefined;
}

/** Reads a value that is already plain. Defanging vouches for a domain such as `files[.]zip`. */
export function readIndicator(text: string, wasDefanged: boolean): Indicator | undefined {
  if (/^(?:https?|ftps?):\/\/\S+$/i.test(text)) {
    const url = SHORT_HOST.test(text) && URL.parse(text);
    return url ? { type: 'url', value: url.href } : undefined;
  }
  const hash = hashType(text);
  if (hash) return { type: hash, value: text.toLowerCase() };
  const ip = readIp(text);
  if (ip) return { type: 'ip', value: ip };

  const [, mailbox, host = text] = ADDRESS.exec(text) ?? [];
  const domain = readDomain(host);
  if (!domain) return undefined;
  if (mailbox) return { type: 'email', value: `${mailbox.toLowerCase()}@${domain}` };
  return wasDefanged || !doubtAbout(text) ? { type: 'domain', value: domain } : undefined;
}

const WITH_PORT = /^(?:\[([\da-f:.]+)\](?::\d{1,5})?|([^:]+):\d{1,5})$/i;

/** The indicator that the whole of a typed or pasted value is, in its one plain spelling. */
export function recognise(text: string): Indicator | undefined {
  const written = unwrap(text.trim().replace(/[,;]$/, ''));
  const plain = refang(written).replace(/^mailto:/i, '');
  const [, ipv6, host] = WITH_PORT.exec(plain) ?? [];
  const value = ipv6 ?? host ?? plain;
  return readIndicator(value.includes('/') ? value : value.replace(/\.$/, ''), plain !== written);
}
