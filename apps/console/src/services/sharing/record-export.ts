import type { Schemas } from '@parapet/api-contract';
import i18next from 'i18next';
import { authQuery } from '#services/account/account';
import { client } from '#services/api/client';
import { handleFailure } from '#services/api/failures';
import { queryClient } from '#services/api/query-client';
import { retryHeaders } from '#services/api/retry-keys';
import { toastError } from '#services/overlays/toasts';

/** The platform cannot see a file that the console makes, so it is told, for its audit log. */
export async function recordExport(fileName: string, bytes: number): Promise<void> {
  const auth = queryClient.getQueryData<Schemas['AuthInfo']>(authQuery.queryKey);
  if (!auth?.extensions.includes('team')) return;
  const page = (location.pathname + location.search).slice(0, 2048);
  try {
    await client.POST('/ui/ext/v1/audit-log/exports', {
      body: { fileName: fileName.slice(-255), bytes, page },
      headers: retryHeaders(),
      keepalive: true,
    });
  } catch (error) {
    handleFailure(error);
    toastError(error, i18next.t('export.notRecorded'));
  }
}
