import { api } from '#services/api/client';

/** Asked again each time: an import adds to a record's files, and a removal takes it away. */
export const recordQuery = (eventId: string) =>
  api.queryOptions(
    'get',
    '/ui/ext/v1/events/{eventId}',
    { params: { path: { eventId } } },
    { gcTime: 0 },
  );
