import type { Schemas } from '@parapet/api-contract';
import { client } from '#services/api/client';
import { isConflict, retryHeaders } from '#services/api/retry-keys';
import type { AddedAlerts } from './ask-for-case';

const ALERTS_A_REQUEST = 10_000;
export const ALERTS_A_CASE = 20_000;

/** The platform refuses one request whole. Of several, it could take the first and refuse the next. */
export const mightPartlyFit = (count: number, held = 0) =>
  count > ALERTS_A_REQUEST && count + held > ALERTS_A_CASE;

export const inRequests = <Alert>(ids: Alert[]) =>
  Array.from({ length: Math.ceil(ids.length / ALERTS_A_REQUEST) }, (_, index) =>
    ids.slice(index * ALERTS_A_REQUEST, (index + 1) * ALERTS_A_REQUEST),
  );

export async function addAlerts(
  ids: string[],
  { isNew, ...to }: Schemas['CaseRef'] & { isNew: boolean },
  key: string,
): Promise<AddedAlerts> {
  const params = { path: { id: to.id } };
  const result = { to, added: [] as string[], already: 0, missing: [] as string[] };
  for (const [index, alertIds] of inRequests(ids).entries()) {
    const headers = retryHeaders(`${key}-${index}`);
    const sent = { params, headers, body: { alertIds } };
    const { data } = await client.POST('/ui/ext/v1/cases/{id}/alerts', sent);
    result.added = result.added.concat(data.added);
    result.missing = result.missing.concat(data.missing);
    result.already += data.already;
  }

  async function undo() {
    for (const alertIds of inRequests(result.added)) {
      const sent = { params, headers: retryHeaders(), body: { alertIds } };
      await client.POST('/ui/ext/v1/cases/{id}/alerts/remove', sent);
    }
    if (!isNew) return;
    const headers = retryHeaders(`${key}-undo`);
    await client.DELETE('/ui/ext/v1/cases/{id}', { params, headers }).catch((error: unknown) => {
      // Someone has begun to work on it.
      if (!isConflict(error)) throw error;
    });
  }
  return { ...result, undo };
}
