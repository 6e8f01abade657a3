import { authQuery, useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { prefetch, queryClient } from '#services/api/query-client';
import { readOffers } from '#services/account/offers';
import type { ResponseBody, Schemas } from '@parapet/api-contract';
import type { Step } from '@parapet/domain/objects/trail';
import { useQuery } from '@tanstack/react-query';

const riskQuery = (id: string, type: Schemas['AssetType']) =>
  api.queryOptions('get', '/public/svp/v2/object/riskOverview/query/{id}/{type}', {
    params: { path: { id, type } },
  });

const alertRiskQuery = (id: string, uuid: string) =>
  api.queryOptions('get', '/ui/wb/api/v1/workbenches/{id}/assets/{uuid}', {
    params: { path: { id, uuid } },
  });

/** An asset that was opened from an alert is asked for through that alert. */
const alertOf = ({ context }: Step, auth?: ResponseBody<'getAuth'>) =>
  auth?.rights.workbench?.view === 1 ? context?.workbench : undefined;

export function prefetchRisk(step: Step, type: Schemas['AssetType']): void {
  const auth = queryClient.getQueryData<ResponseBody<'getAuth'>>(authQuery.queryKey);
  if (!readOffers(auth?.offers).risk) return;
  const alertId = alertOf(step, auth);
  if (alertId) prefetch(alertRiskQuery(alertId, step.id));
  else prefetch(riskQuery(step.id, type));
}

export function useRisk(step: Step, type: Schemas['AssetType']) {
  const alertId = alertOf(step, useAuth());
  const general = useQuery({ ...riskQuery(step.id, type), enabled: !alertId });
  const ofAlert = useQuery({
    ...alertRiskQuery(alertId ?? '', step.id),
    enabled: Boolean(alertId),
  });
  return alertId ? ofAlert : general;
}
