import type { ApiErrorDetails } from '@parapet/api-contract';

const SINGLE_SIGN_ON_ENDED = 4011403;
const GUARDED_PATHS = ['/public/', '/ui/bc/'];
const START_UP_PATHS = ['/ui/uic/v3/auth', '/ui/uic/v3/menu', '/ui/uic/v3/session'];

export type FailureReaction = 'sso-sign-out' | 'sign-in' | 'sign-out' | 'denied' | 'info-page';

/** What the whole console does about a failed call; `undefined` leaves it to the caller. */
export function reactionTo(
  { status, code, path }: Pick<ApiErrorDetails, 'status' | 'code' | 'path'>,
  { startUp = false } = {},
): FailureReaction | undefined {
  if (code === SINGLE_SIGN_ON_ENDED) return 'sso-sign-out';
  if (status === 401) return 'sign-in';
  if (status === 406) return 'sign-out';
  if (status === 403 && GUARDED_PATHS.some((prefix) => path.startsWith(prefix))) return 'denied';
  if (status >= 500 && startUp && START_UP_PATHS.includes(path)) return 'info-page';
  return undefined;
}
