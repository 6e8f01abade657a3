import type { Account } from '../../identity/accounts';
import { Tickets } from '../../identity/tickets';

export const LINK_MINUTES = 30;
export const LINK_PATH = '/saml/link';

/** The only user has no account. */
interface Holder {
  account?: Account;
}

/** Each signs one browser in, once. */
export class SignInLinks {
  readonly #codes = new Tickets<Holder>(LINK_MINUTES * 60_000);

  /** A path and a query. */
  issue = (holder: Holder) => `${LINK_PATH}?code=${this.#codes.issue(holder)}`;

  redeem = (code: unknown) => (typeof code === 'string' ? this.#codes.redeem(code) : undefined);
}
