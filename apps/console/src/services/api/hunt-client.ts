import { sessionToken, targetCustomer } from './credentials';
import { createClient } from '@parapet/api-contract';
import { dayjs } from '@parapet/domain/time/dayjs';
import createQueryHooks from 'openapi-react-query';

/** A hard question may take minutes, so it is the analyst who ends one, and not the usual limit. */
export const huntClient = createClient({
  token: sessionToken,
  targetCustomer,
  timeoutMs: dayjs.duration(1, 'day').asMilliseconds(),
});

export const huntApi = createQueryHooks(huntClient);
