import { randomBytes, scrypt, timingSafeEqual, type ScryptOptions } from 'node:crypto';
import { promisify } from 'node:util';
import { requireUsablePassword } from '@parapet/platform-server/team';
import { Mutex } from 'async-mutex';

/** 32 MiB. Each hash names its own cost, so that this can rise. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

// The database shares Node's four threads, and must not wait behind a burst of sign-ins.
const oneThread = new Mutex();
const derive = promisify<string, Buffer, number, ScryptOptions, Buffer>(scrypt);

/** Keyboards differ in how they write `ü`, and in the width of letters. */
const keyOf = (password: string, salt: Buffer, cost: typeof COST) =>
  oneThread.runExclusive(() =>
    derive(password.normalize('NFKC'), salt, KEY_BYTES, { ...cost, maxmem: 256 * cost.N * cost.r }),
  );

const written = (salt: Buffer, key: Buffer) =>
  ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64'), key.toString('base64')].join('$');

export async function hashPassword(password: string) {
  requireUsablePassword(password);
  const salt = randomBytes(16);
  return written(salt, await keyOf(password, salt, COST));
}

const MATCHES_NOTHING = written(randomBytes(16), randomBytes(KEY_BYTES));

/** Takes as long without a hash, so that the time does not tell which names have accounts. */
export async function matchesPassword(password: string, hash = MATCHES_NOTHING) {
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const found = await keyOf(password, Buffer.from(salt, 'base64'), cost);
  return timingSafeEqual(found, Buffer.from(key, 'base64'));
}
