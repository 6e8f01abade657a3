import { api } from '#services/api/client';

export const bannersQuery = api.queryOptions('get', '/ui/uic/v3/notification', undefined, {
  staleTime: Infinity,
});
