import { createHash } from 'node:crypto';

/** Made-up hexadecimal digits, always the same for one key. */
export const hexOf = (key: string, length: number) =>
  createHash('sha256').update(key).digest('hex').slice(0, length);

export const guidOf = (key: string) =>
  `{${hexOf(key, 32).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')}}`.toUpperCase();

/** The same numbers on every run. */
export class Random {
  private drawn = 0;

  int(min: number, max: number) {
    return min + (parseInt(hexOf(String(this.drawn++), 8), 16) % (max - min + 1));
  }

  pick<Item>(items: readonly Item[]) {
    return items[this.int(0, items.length - 1)] as Item;
  }
}
