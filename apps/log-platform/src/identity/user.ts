import { userInfo } from 'node:os';

export interface User {
  id: string;
  name: string;
}

const LOCAL = 'local';

/** There are no accounts yet: whoever gets in is the person who runs the platform. */
export function localUser(): User {
  try {
    return { id: LOCAL, name: userInfo().username };
  } catch {
    // A container may run under a number that has no name.
    return { id: LOCAL, name: LOCAL };
  }
}
