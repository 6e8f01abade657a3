/** A URL's id for the sandbox and outside intelligence: unpadded URL-safe base64 of its UTF-8. */
export function urlId(url: string): string {
  const bytes = Array.from(new TextEncoder().encode(url), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replace(/=+$/, '');
}

/** Unpacks `<xdrDeviceId>:<pid>:<eventTime>`. */
export function unpackProcessId(id: string) {
  const [, xdrDeviceId, pid, eventTime] = /^(.+):(\d{1,10}):(\d{1,15})$/.exec(id) ?? [];
  return xdrDeviceId ? { xdrDeviceId, pid: Number(pid), eventTime: Number(eventTime) } : undefined;
}

/** Unpacks `<type>:<name>`. */
export function unpackThreatId(id: string) {
  const type = (['malware', 'tool'] as const).find((known) => id.startsWith(`${known}:`));
  const name = id.slice(id.indexOf(':') + 1);
  return type && name ? { type, name } : undefined;
}
