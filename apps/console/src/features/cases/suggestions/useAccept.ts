import { links } from '#routes/links';
import { api } from '#services/api/client';
import { useNavigate } from '#services/navigation/navigate';
import { toast, toastError } from '#services/overlays/toasts';
import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { useLinkText } from './useLinkText';

type Incident = Schemas['SuggestedIncident'];

const LONGEST_NAME = 200;
const PLACES_NAMED = 2;

const shortName = ({ kind, name }: Schemas['ObjectRef']) =>
  kind === 'host' ? name.replace(/^(?![\d.]+$)([^.]+)\..*/, '$1') : name;

/** Makes the case, and opens it. */
export function useAccept(incident: Incident) {
  const { t } = useTranslation('incidents');
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const { summarise } = useLinkText();
  const { mutate, isPending } = api.useMutation('post', '/ui/ext/v1/incidents/accept', {
    onError: (error) => toastError(error),
    onSuccess({ case: { id }, created, added, missing }) {
      const outcome = created ? 'created' : added > 0 ? 'added' : 'already';
      const detail = missing > 0 ? t('accepted.missing', { count: missing }) : undefined;
      toast('success', t(`accepted.${outcome}`, { id, count: added }), detail);
      // News of the case may remove this card first, so it is the page that says whether the user left.
      if (location.pathname === pathname) void navigate(links.case(id));
    },
  });

  function accept() {
    const { alerts, places } = incident;
    const named = places.slice(0, PLACES_NAMED).map(shortName);
    const more = places.length > PLACES_NAMED ? [`+${places.length - PLACES_NAMED}`] : [];
    const name = [incident.name, [...named, ...more].join(', ')].filter(Boolean).join(' · ');
    const body = {
      name: [...name].slice(0, LONGEST_NAME).join(''),
      description: t('description', { count: alerts.length, reasons: summarise(incident.links) }),
      alertIds: alerts.map(({ id }) => id),
    };
    mutate({ body });
  }
  return { accept, isPending };
}
