const BASE = 'http://own.invalid';

/** The path, query and hash of an address on this origin, or `/` for any other. */
export function sameOriginPath(address: unknown) {
  if (typeof address !== 'string' || !address.startsWith('/') || !URL.parse(address, BASE)) {
    return '/';
  }
  const { origin, pathname, search, hash } = new URL(address, BASE);
  return origin === BASE && !pathname.startsWith('//') ? pathname + search + hash : '/';
}
