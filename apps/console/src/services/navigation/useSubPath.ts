import { matchRoute } from '#routes/table';
import { useParams } from 'react-router';

/** The decoded segments of the address below the page's own path. */
export function useSubPath(): string[] {
  const path = `/${useParams()['*'] ?? ''}`;
  return path.slice(matchRoute(path)?.path.length).split('/').filter(Boolean);
}
