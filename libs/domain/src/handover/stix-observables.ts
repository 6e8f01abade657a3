import { v5 } from 'uuid';
import type { Indicator } from '../indicators/indicator';
import { blocksOf } from '../indicators/ranges';

/** Fixed by STIX 2.1, so that every producer gives one observable the same id. */
const NAMESPACE = '00abedb4-aa42-466c-9c01-fed23315a9b7';

const HASH_NAMES = { md5: 'MD5', sha1: 'SHA-1', sha256: 'SHA-256' };

export type StixObject = { type: string; id: string } & Record<string, unknown>;

/** `identity` holds the properties that make the id, in alphabetical order. */
export function observable(type: string, identity: object, rest?: object): StixObject {
  const id = `${type}--${v5(new TextEncoder().encode(JSON.stringify(identity)), NAMESPACE)}`;
  return { type, spec_version: '2.1', id, ...identity, ...rest };
}

function typeOf({ type, value }: Indicator): string {
  if (type === 'ip') return value.includes(':') ? 'ipv6-addr' : 'ipv4-addr';
  if (type === 'domain') return 'domain-name';
  if (type === 'email') return 'email-addr';
  return type === 'url' ? 'url' : 'file';
}

const hashName = ({ type }: Indicator) =>
  type === 'md5' || type === 'sha1' || type === 'sha256' ? HASH_NAMES[type] : undefined;

const escapeAll = (text: string, unfit: RegExp) =>
  text.replace(unfit, (character) => encodeURIComponent(character));

/** The URL parser lets through characters that RFC 3986, and so STIX, does not. */
export function toUri(url: string): string {
  const [, scheme = '', ipv6 = '', rest = '', fragment = ''] =
    /^(\w+:\/\/)((?:[^/?#]*@)?\[[\da-f:]+\])?([^#]*)(#.*)?$/is.exec(url) ?? [];
  const unfit = /[^\w.~!$&'()*+,;=:@/?%-]|%(?![\da-f]{2})/giu;
  const start = escapeAll(ipv6, /[^\w.~!$&'()*+,;=:@%[\]-]|%(?![\da-f]{2})/giu);
  const end = fragment && `#${escapeAll(fragment.slice(1), unfit)}`;
  return scheme + start + escapeAll(rest, unfit) + end;
}

/** STIX writes a range only as CIDR blocks. */
const valuesOf = ({ type, value }: Indicator) =>
  type === 'ip' ? blocksOf(value) : [type === 'url' ? toUri(value) : value];

const LABEL = '[a-z\\d](?:[a-z\\d-]{0,61}[a-z\\d])?';
const HOST_NAME = `${LABEL}(?:\\.${LABEL})+`;
const ATOM = "[\\w!#$%&'*+/=?^`{|}~-]+";

/** What RFC 1034 and RFC 5322 allow, which is less than what is met in mail and logs. */
const ALLOWED: Partial<Record<Indicator['type'], RegExp>> = {
  domain: new RegExp(`^${HOST_NAME}$`, 'i'),
  email: new RegExp(`^${ATOM}(?:\\.${ATOM})*@${HOST_NAME}$`, 'i'),
};

/** None for a domain that STIX does not allow. Such an email address becomes an account. */
export function indicatorObservables(indicator: Indicator, fileName?: string): StixObject[] {
  const { type, value } = indicator;
  const hash = hashName(indicator);
  if (hash) return [observable('file', { hashes: { [hash]: value }, name: fileName })];
  if (ALLOWED[type]?.test(value) === false) {
    return type === 'email' ? [observable('user-account', { account_login: value })] : [];
  }
  return valuesOf(indicator).map((each) => observable(typeOf(indicator), { value: each }));
}

export function patternFor(indicator: Indicator): string {
  const hash = hashName(indicator);
  const path = hash ? `file:hashes.'${hash}'` : `${typeOf(indicator)}:value`;
  const value = indicator.type === 'url' ? toUri(indicator.value) : indicator.value;
  return `[${path} = '${value.replace(/[\\']/g, '\\$&')}']`;
}
