import { Tickets } from '../../identity/tickets';
import type { User } from '../../identity/user';

export const LINK_MINUTES = 30;
export const LINK_PATH = '/saml/link';

/** Each signs one browser in, once. */
export class SignInLinks {
  readonly #codes = new Tickets<User>(LINK_MINUTES * 60_000);

  /** A path and a query. */
  issue = (user: User) => `${LINK_PATH}?code=${this.#codes.issue(user)}`;

  redeem = (code: unknown) => (typeof code === 'string' ? this.#codes.redeem(code) : undefined);
}
