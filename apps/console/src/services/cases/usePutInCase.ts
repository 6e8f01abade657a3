import type { Schemas } from '@parapet/api-contract';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#services/api/client';
import { retryHeaders } from '#services/api/retry-keys';
import { useWrite } from '#services/api/useWrite';
import { toast } from '#services/overlays/toasts';
import type { AddedAlerts, CaseRequest } from './ask-for-case';
import { addAlerts } from './put-in-case';
import { useLastCase } from './useLastCase';

interface Choice {
  /** A case, or the name of a new one. */
  into: Schemas['CaseRef'] | string;
  comment: string;
  indicator: boolean;
  key: string;
}

/** Opens the case if it is new, and puts the thing into it. A retry opens no second case. */
export function usePutInCase(request: CaseRequest) {
  const { t } = useTranslation('toCase');
  const [, setLastCase] = useLastCase();
  const opened = useRef<Schemas['CaseRef']>(undefined);
  const alertIds = useRef<string[]>(undefined);

  async function open(name: string, key: string) {
    if (opened.current?.name === name) return opened.current;
    const headers = retryHeaders(`${key}-case`);
    const { data } = await client.POST('/ui/ext/v1/cases', { body: { name }, headers });
    return (opened.current = data);
  }

  function tell({ to, added, already, missing }: AddedAlerts) {
    const rest = [
      already > 0 && t('done.already', { count: already }),
      missing.length > 0 && t('done.missing', { count: missing.length }),
    ];
    const title = t('done.alerts', { count: added.length, id: to.id });
    toast(
      missing.length > 0 ? 'warning' : 'success',
      title,
      rest.filter(Boolean).join(' ') || to.name,
    );
  }

  return useWrite({
    async send({ into, comment, indicator, key: draftKey }: Choice) {
      // Before a case is opened for them, and once, so that a retry sends the same.
      if (request.kind === 'alerts') alertIds.current ??= await request.alertIds();
      const { id, name } = typeof into === 'string' ? await open(into, draftKey) : into;
      const key = `${draftKey}-${id}`;
      const sent = { params: { path: { id } }, headers: retryHeaders(key) };
      if (request.kind === 'alerts') {
        const isNew = id === opened.current?.id;
        (request.onAdded ?? tell)(
          await addAlerts(alertIds.current ?? [], { id, name, isNew }, key),
        );
      } else if (request.kind === 'event') {
        const body = { eventId: request.eventId, comment };
        await client.POST('/ui/ext/v1/cases/{id}/pins', { ...sent, body });
        toast('success', t('done.event', { id }), name);
      } else {
        const body = { object: request.object, comment, indicator };
        await client.POST('/ui/ext/v1/cases/{id}/objects', { ...sent, body });
        toast('success', t('done.object', { id }), name);
      }
      setLastCase(id);
    },
  });
}
