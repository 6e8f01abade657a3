import { userInfo } from 'node:os';

export interface User {
  id: string;
  name: string;
}

/** The id of the only user until there are accounts, and then of the first account. */
export const LOCAL = 'local';

/** Without accounts, whoever gets in is the person who runs the platform. */
export function localUser(): User {
  try {
    return { id: LOCAL, name: userInfo().username };
  } catch {
    // A container may run under a number that has no name.
    return { id: LOCAL, name: LOCAL };
  }
}

/** For the audit log. The system's user is not the account of the same name. */
export const commandLineActor = () => `Command line: ${localUser().name}`;
