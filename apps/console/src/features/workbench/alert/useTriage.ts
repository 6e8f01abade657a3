import { useNameAtCustomer } from '#services/account/useNameAtCustomer';
import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { reportUnsaved } from '#services/api/report-unsaved';
import { isConflict } from '#services/api/retry-keys';
import { useIsMounted } from '#services/api/useIsMounted';
import type { RequestBody, Schemas } from '@parapet/api-contract';
import { useRef, useState } from 'react';
import { useShowSaved } from './alert-query';

type Alert = Schemas['Alert'];
type Change = Pick<RequestBody<'updateAlert'>, 'status' | 'ownerId' | 'verdict' | 'reason'>;

/** Saves an alert's status, owner and verdict, each over the alert that the user saw as they began. */
export function useTriage(alert: Alert) {
  const isMounted = useIsMounted();
  const showSaved = useShowSaved();
  const begunOn = useRef<Alert>(undefined);
  // From each version to the next one that this user made, which is no conflict.
  const ownSteps = useRef(new Map<number, number>());
  // A choice made while another is being saved waits for that one's version.
  const [queued, setQueued] = useState<{ change: Change; seen: Alert }>();
  const name = useNameAtCustomer(`${alert.id} ${alert.name}`);

  const update = api.useMutation('patch', '/ui/ext/v1/alerts/{id}', {
    onSuccess(saved, { params, body }) {
      if (saved.version > body.version) ownSteps.current.set(body.version, saved.version);
      const isSameCustomer = showSaved(saved, params.path.id);
      if (queued && isSameCustomer) send(queued.change, queued.seen);
      else if (queued) reportUnsaved(name);
    },
    onError(error) {
      if (!isMounted()) reportUnsaved(name, error);
      if (isConflict(error))
        return invalidate('/ui/ext/v1/alerts/{id}', '/ui/ext/v1/alerts/{id}/events');
      return undefined;
    },
  });

  function afterOwnSteps(version: number): number {
    const next = ownSteps.current.get(version);
    return next === undefined ? version : afterOwnSteps(next);
  }

  function send({ status, ownerId, verdict, reason }: Change, seen: Alert): void {
    setQueued(undefined);
    // A verdict covers the matches on screen, and no later ones.
    const matchCount = status === 'closed' ? seen.matchCount : undefined;
    // A status chosen after a verdict, while that waited to be saved, has reopened the alert.
    const judged = status === 'closed' && { verdict, reason };
    const body = { status, ownerId, ...judged, matchCount, version: afterOwnSteps(seen.version) };
    update.mutate({ params: { path: { id: seen.id } }, body });
  }

  const unsaved: Change = { ...update.variables?.body, ...queued?.change };
  return {
    pending: update.isPending ? unsaved : {},
    error: update.error as unknown,
    begin: () => void (begunOn.current = alert),
    choose(change: Change): void {
      const seen = begunOn.current ?? alert;
      begunOn.current = undefined;
      if (!update.isPending) return send(change, seen);
      setQueued({ change: { ...queued?.change, ...change }, seen: queued?.seen ?? seen });
    },
    /** The very same request, so that the platform knows it if it was done after all. */
    retry: () => update.variables && update.mutate(update.variables),
    applyAnyway: () => send(unsaved, alert),
  };
}
