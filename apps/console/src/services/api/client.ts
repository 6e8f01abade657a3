import { createClient } from '@parapet/api-contract';
import createQueryHooks from 'openapi-react-query';
import { sessionToken, targetCustomer } from './credentials';

/** For calls outside the query cache. Their failures do not reach `handleFailure` by themselves. */
export const client = createClient({ token: sessionToken, targetCustomer });

export const api = createQueryHooks(client);
