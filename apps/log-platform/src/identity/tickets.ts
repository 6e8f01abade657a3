import { hashOf, newSecret } from './secrets';

/** Secrets that work once, and not for long. They end with the process. */
export class Tickets<Value> {
  readonly #open = new Map<string, { value: Value; expiresAt: number }>();

  constructor(private readonly lifetimeMs: number) {}

  issue(value: Value) {
    // The oldest come first.
    for (const [hash, { expiresAt }] of this.#open) {
      if (expiresAt > Date.now()) break;
      this.#open.delete(hash);
    }
    const secret = newSecret();
    this.#open.set(hashOf(secret), { value, expiresAt: Date.now() + this.lifetimeMs });
    return secret;
  }

  /** What the ticket stands for, if it is still good. */
  redeem(secret: string) {
    const hash = hashOf(secret);
    const ticket = this.#open.get(hash);
    this.#open.delete(hash);
    return ticket && ticket.expiresAt > Date.now() ? ticket.value : undefined;
  }
}
