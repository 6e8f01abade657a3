import { useMemo } from 'react';
import { useAuth } from './account';
import { readOffers, type Offers } from './offers';

/** The parts of the core that the platform has something behind. */
export function useOffers(): Offers {
  const { offers } = useAuth();
  return useMemo(() => readOffers(offers), [offers]);
}
