import type { ApiErrorDetails } from '@parapet/api-contract';

const SINGLE_SIGN_ON_ENDED = 4011403;
const GUARDED_PATHS = ['/public/', '/ui/bc/'];
/** The calls of the drawer's panels. Each panel shows its own refusal, so the page and trail stay. */
const DRAWER_PATHS = [
  '/public/svp/v2/object/',
  '/public/ves/',
  '/public/sjg/api/v1/idInventory/',
  '/public/ass/',
  '/public/aru/',
  '/public/ssb/',
  '/public/ddr/',
];
const START_UP_PATHS = ['/ui/uic/v3/auth', '/ui/uic/v3/menu', '/ui/uic/v3/session'];

export type FailureReaction = 'sso-sign-out' | 'sign-in' | 'sign-out' | 'denied' | 'info-page';

/**
 * What the whole console does about a failed call; `undefined` leaves it to the caller.
 * `forPage` says that a page made one of the drawer's calls.
 */
export function reactionTo(
  { status, code, path }: Pick<ApiErrorDetails, 'status' | 'code' | 'path'>,
  { startUp = false, forPage = false } = {},
): FailureReaction | undefined {
  const isUnder = (prefixes: string[]) => prefixes.some((prefix) => path.startsWith(prefix));
  if (code === SINGLE_SIGN_ON_ENDED) return 'sso-sign-out';
  if (status === 401) return 'sign-in';
  if (status === 406) return 'sign-out';
  if (status === 403 && isUnder(GUARDED_PATHS) && (forPage || !isUnder(DRAWER_PATHS)))
    return 'denied';
  if (status >= 500 && startUp && START_UP_PATHS.includes(path)) return 'info-page';
  return undefined;
}
