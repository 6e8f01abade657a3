import ipaddr from 'ipaddr.js';

// Each takes a value that is present, and gives undefined if it means nothing.

function decimal(text: string): string | undefined {
  if (/^(?:0|[1-9]\d*)$/.test(text)) return text;
  return /^(?:0x[\da-f]{1,16}|\d{1,20})$/i.test(text) ? BigInt(text).toString() : undefined;
}

/** Windows writes 0 where there is no port or process. */
export function positive(text: string): string | undefined {
  const number = decimal(text);
  return number === '0' ? undefined : number;
}

/** Lower case, without braces. */
export function guid(text: string): string | undefined {
  const bare = text.length === 38 ? text.slice(1, -1) : text;
  return bare === '00000000-0000-0000-0000-000000000000' ? undefined : bare.toLowerCase();
}

export function logonId(text: string): string | undefined {
  const digits = /^0x0*([1-9a-f][\da-f]*)$/i.exec(text)?.[1];
  return digits && `0x${digits.toLowerCase()}`;
}

export const sid = (text: string) => (text === 'S-1-0-0' ? undefined : text);

const IPV4 = /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?:\.(?!$)|$)){4}$/;

export function ip(text: string): string | undefined {
  const unwrapped = text.startsWith('::ffff:') ? text.slice(7) : text;
  if (IPV4.test(unwrapped)) return unwrapped;
  const [address = ''] = text.split('%', 1);
  if (address.length > 45 || !address.includes(':') || !ipaddr.IPv6.isValid(address))
    return undefined;
  return ipaddr.process(address).toString();
}

/** A host's or domain's name. Workstations are sometimes given as `\\NAME`. */
export const domain = (text: string) => text.replace(/^\\\\|\.$/g, '').toLowerCase() || undefined;

export const baseName = (path: string) =>
  path.slice(Math.max(path.lastIndexOf('\\'), path.lastIndexOf('/')) + 1) || undefined;

/** `DOMAIN\user` or `user@domain`. */
export function splitAccount(text: string): [name: string, domain?: string] {
  const slash = text.indexOf('\\');
  if (slash >= 0) return [text.slice(slash + 1), text.slice(0, slash)];
  const at = text.lastIndexOf('@');
  return at > 0 ? [text.slice(0, at), text.slice(at + 1)] : [text];
}

/** The first web address in a command or script, without the punctuation that follows it. */
export function firstUrl(text: string): string | undefined {
  if (!text.includes('://')) return undefined;
  return /https?:\/\/[^\s"'`<>|^(){},;\\]{1,2048}/i.exec(text)?.[0].replace(/[.&]$/, '');
}
