import { useLocation, type Path } from 'react-router';

const PARAMETER = 'event';

/** The same place with this event's record open over it, or with none. */
export function withRecord(place: Path, eventId: string | undefined): Path {
  const params = new URLSearchParams(place.search);
  if (eventId) params.set(PARAMETER, eventId);
  else params.delete(PARAMETER);
  return { pathname: place.pathname, search: params.size ? `?${params}` : '', hash: place.hash };
}

export const useOpenRecord = (): string | undefined =>
  new URLSearchParams(useLocation().search).get(PARAMETER) || undefined;
