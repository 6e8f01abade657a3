import { createHash } from 'node:crypto';

/** The same id for the same text. */
export const guid = (of: string) =>
  createHash('md5')
    .update(of)
    .digest('hex')
    .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

export const accountIdOf = (userName: string) => guid(`account ${userName}`);
