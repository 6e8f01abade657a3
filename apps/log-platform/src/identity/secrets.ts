import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

/** In hexadecimal, since a terminal would cut a final `-` off a link. */
export const newSecret = () => randomBytes(32).toString('hex');

/** Only hashes are kept and looked up, so neither a copied file nor timing gives a secret away. */
export const hashOf = (secret: string) => createHash('sha256').update(secret).digest('hex');

export const matchesHash = (secret: string, hash: string) =>
  timingSafeEqual(Buffer.from(hashOf(secret)), Buffer.from(hash));
