import { invalidate } from '#services/api/query-client';
import type { Schemas } from '@parapet/api-contract';

export type Account = Schemas['ConsoleAccount'];

export const ACCOUNTS = '/ui/ext/v1/accounts';

export const refreshAccounts = () => invalidate(ACCOUNTS, '/ui/ext/v1/roles');
