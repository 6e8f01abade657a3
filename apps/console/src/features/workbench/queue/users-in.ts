import type { Alert } from './desk';

/** Such as `ana, bo, cy +2`. */
export const usersIn = ({ users = [], userCount = 0 }: Alert) =>
  users.join(', ') + (userCount > users.length ? ` +${userCount - users.length}` : '');
