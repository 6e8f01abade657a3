// What both platforms say and refuse about accounts.

import type { Schemas } from '@parapet/api-contract';
import { refuse } from './causes';
import type { LivePush } from './live/push';

const SHORTEST = 12;
const LONGEST = 256;

/** What a browser is told when its session is ended for it. */
export type Notice = Extract<LivePush, { type: 'remote-logout' | 'access-rights-updated' }>;

export const SIGN_IN_AGAIN: Notice = { type: 'access-rights-updated', flag: 1 };
export const ROLE_CHANGED: Notice = { type: 'access-rights-updated', flag: 2 };
export const ACCOUNT_GONE: Notice = { type: 'access-rights-updated', flag: 3 };
export const SIGNED_OUT: Notice = { type: 'remote-logout' };

export function requireUsablePassword(password: string) {
  const field = 'password';
  const { length } = [...password];
  if (length < SHORTEST || !password.trim()) {
    const message = `A password needs at least ${SHORTEST} characters.`;
    throw refuse(message, { reason: 'tooShort', field, limit: SHORTEST });
  }
  if (length > LONGEST) {
    const message = `A password can have at most ${LONGEST} characters.`;
    throw refuse(message, { reason: 'tooLong', field, limit: LONGEST });
  }
  if (/\p{Cc}/u.test(password)) {
    const message = 'The password holds a control character, which no sign-in page could take.';
    throw refuse(message, { reason: 'invalid', field });
  }
}

export const wrongPassword = () =>
  refuse('The current password is wrong.', { reason: 'wrongPassword', field: 'currentPassword' });

export const unknownRole = (roleId: string) =>
  refuse(`No role has the id ${JSON.stringify(roleId)}.`, { reason: 'invalid', field: 'roleId' });

export const lastAdministrator = (name: string) =>
  refuse(`${name} is the last administrator. Make someone else one first.`, {
    reason: 'lastAdministrator',
    value: name,
  });

export const managedAtProvider = (name: string) =>
  refuse(`The identity provider decides the role and the password of ${name}.`, {
    reason: 'atProvider',
    value: name,
  });

export const exportEntry = ({ fileName, bytes, page }: Schemas['ExportRecord']) => ({
  action: 'Exported a file',
  target: fileName,
  detail: `${bytes.toLocaleString('en')} bytes${page ? `, from ${page}` : ''}`,
});
