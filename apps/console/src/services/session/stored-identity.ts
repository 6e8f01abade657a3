import type { Schemas } from '@parapet/api-contract';
import { readStored, writeStored } from '#services/storage/storage';

type Auth = Schemas['AuthInfo'];

const ABOUT_THE_USER = ['identity', 'userGUID', 'allowedMenuIds', 'lastMenuKey'];

export const isDemo = ({ user_name }: Auth) => user_name.toLowerCase().includes('+demo@');

/** Names the user in this browser's storage. Many people share a demo account, so each gets a suffix. */
export function storedUserId(auth: Auth): string {
  const stored = readStored('userGUID');
  return stored?.startsWith(`${auth.user_id}.`) && isDemo(auth) ? stored : auth.user_id;
}

/** For the platform's other pages on this origin, which cannot ask the console who is signed in. */
export function storeIdentity(auth: Auth): void {
  const { user_name, companyName, role, account_id, companyGUID, roleId } = auth;
  const { accountProfile, companyProfile, consoleSettings } = auth;
  const names = { user_name, companyName, role, account_id, companyGUID, roleId };
  writeStored(
    'identity',
    JSON.stringify({ ...names, accountProfile, companyProfile, consoleSettings }),
  );

  const id = storedUserId(auth);
  const needsSuffix = isDemo(auth) && id === auth.user_id;
  writeStored('userGUID', needsSuffix ? `${id}.${Math.random().toString(36).slice(2, 10)}` : id);
}

export const forgetIdentity = () => ABOUT_THE_USER.forEach((key) => writeStored(key, undefined));
