import { isIPv4, isIPv6 } from 'node:net';
import { domainToASCII, domainToUnicode } from 'node:url';
import ipaddr from 'ipaddr.js';
import { distinct } from '../subject';

/** The one spelling of an address, or nothing for text that is none. */
export function plainAddress(text: string) {
  const address = text.trim().replace(/^\[(.*)\]$|%\w+$/g, '$1');
  if (isIPv4(address)) return address;
  if (!isIPv6(address)) return undefined;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.toRFC5952String() : parsed.toString();
}

/** In lower case and Punycode. A name that the URL standard refuses stays as it is. */
export function plainDomain(text: string) {
  const name = text.trim().toLowerCase().replace(/\.+$/, '');
  return /[^ -~]/.test(name) ? domainToASCII(name) || name : name;
}

/** Each way to shorten an IPv6 address, once its leading zeros are gone. */
export function addressSpellings(text: string) {
  const address = plainAddress(text);
  if (!address?.includes(':')) return [address ?? text];
  const groups = ipaddr.IPv6.parse(address).parts.map((part) => part.toString(16));
  const spellings = [groups.join(':')];
  for (let from = 0; from < groups.length; from++) {
    for (let to = from; groups[to] === '0'; to++) {
      spellings.push(`${groups.slice(0, from).join(':')}::${groups.slice(to + 1).join(':')}`);
    }
  }
  return spellings;
}

export function domainSpellings(text: string) {
  const ascii = plainDomain(text);
  return distinct([ascii, ascii.includes('xn--') ? domainToUnicode(ascii) || ascii : ascii]);
}

function unescaped(url: string) {
  try {
    return decodeURI(url);
  } catch {
    return url;
  }
}

/** As given, as a browser writes it and as a person would, in lower case with no final slash. */
export function urlSpellings(text: string) {
  const url = URL.parse(text.trim());
  const port = url?.protocol === 'https:' ? 443 : 80;
  const written = url?.hostname
    ? domainSpellings(url.hostname)
        .flatMap((name) => (url.port ? [name] : [name, `${name}:${port}`]))
        .map((host) => url.href.replace(url.hostname, () => host))
    : [];
  return distinct(
    [text.trim(), ...written, ...written.map(unescaped)].map((each) =>
      each.toLowerCase().replace(/\/+$/, ''),
    ),
  ).filter((spelling) => spelling.includes('://'));
}

export function emailSpellings(text: string) {
  const at = text.lastIndexOf('@') + 1;
  return domainSpellings(text.slice(at)).map(
    (name) => text.slice(0, at).trim().toLowerCase() + name,
  );
}
