import type { Schemas } from '@parapet/api-contract';
import { findOperation, type Operation } from '@parapet/api-contract/operations';
import type { Asked } from './ask';
import { toCall } from './inputs';
import { judge } from './judge';
import { send, type Target } from './platform';
import { finding, type Finding } from './result';

const REFUSED = new Set([401, 403, 406, 407]);

export const AUTH = findOperation('getAuth') as Operation;

/** Nothing in it can be trusted yet: whether it fits the contract is one of the questions. */
export type Auth = Partial<Record<keyof Schemas['AuthInfo'], unknown>>;

/** Reads the auth response. Throws when the platform cannot be reached or refuses the token. */
export async function readAuth(target: Target) {
  const call = toCall(AUTH, {});
  const exchange = await send(target, call);
  if ('lost' in exchange) throw new Error(`Cannot reach ${target.url}: ${exchange.lost}.`);
  const { status, location, mediaType } = exchange.answer;
  const asked = `${call.method} ${call.path}`;
  if (REFUSED.has(status)) {
    const advice = target.token ? 'The token was refused.' : 'Give a session token with --token.';
    throw new Error(`${asked} answered ${status}. ${advice}`);
  }
  if (location && status >= 300) {
    throw new Error(`${asked} redirects to ${JSON.stringify(location)}. Check the URL and token.`);
  }
  if (status === 200 && mediaType === 'text/html') {
    throw new Error(`${target.url}${call.path} is a web page. Give the address of the API's root.`);
  }
  const { body, ...found } = judge(AUTH, exchange.answer);
  const request = `Request: ${asked} (trace id ${exchange.traceId})`;
  const auth = (body ?? {}) as Auth;
  if (found.outcome !== 'passed') return { found: { ...found, request }, auth, passed: [] };
  const answer: Asked = {
    operation: AUTH,
    inputs: {},
    found,
    body,
    request,
    at: performance.now(),
  };
  return { found: { ...found, inputs: {} }, auth, passed: [answer] };
}

/** Without `offers` a platform offers all, and with it only what it names, and MFA unless denied. */
export function isOffered(offer: string, { offers }: Auth) {
  if (typeof offers !== 'object' || offers === null) return true;
  const { objectKinds, ...flags } = offers as Record<string, unknown>;
  if (offer === 'mfa') return flags.mfa !== false;
  return flags[offer] === true || (Array.isArray(objectKinds) && objectKinds.includes(offer));
}

/** Why this platform or this user rules an operation out, if either does. */
export function ruledOut({ extension, offer, right }: Operation, auth: Auth): Finding | undefined {
  if (offer && !isOffered(offer, auth)) return finding('skipped', `${offer} is not offered`);
  if (extension) {
    if (!Array.isArray(auth.extensions)) {
      return finding('unexercised', 'The auth response does not say which extensions exist.');
    }
    if (!auth.extensions.includes(extension)) {
      return finding('skipped', `the ${extension} extension is not offered`);
    }
  }
  const granted = right?.split('.').reduce((rights, key) => Object(rights)[key], auth.rights);
  if (right && !granted) return finding('unexercised', `The token lacks the right ${right}.`);
}
