import { badRequest } from '@parapet/platform-server/errors';

/** The URL that an id stands for. */
export function decodeUrlId(id: string, field: string) {
  const url = Buffer.from(id, 'base64url').toString();
  // Node decodes nearly anything, and a client that pads or forgets to encode should hear of it.
  if (Buffer.from(url).toString('base64url') !== id) {
    throw badRequest(`${field} must be the unpadded URL-safe base64 of a URL.`);
  }
  return url;
}
