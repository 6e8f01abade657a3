import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';
import { useOffers } from '#services/account/offers';
import { useRefusedLink } from './useRefusedLink';

const Simulator = lazyPart(async () => (await import('./Simulator')).Simulator, 'simulator');

/** Shows the simulator over any page whose URL has `?simulator=<slide>`. */
export function SimulatorHost() {
  const [query] = useSearchParams();
  const { simulations } = useOffers();
  useRefusedLink();
  const isOpen = query.has('simulator');
  const [wasOpened, setOpened] = useState(false);
  if (isOpen && !wasOpened) setOpened(true);
  return (
    simulations &&
    wasOpened && (
      // One customer's run is not followed in another's status.
      <Boundary key={query.get('customer')}>
        <Simulator isOpen={isOpen} />
      </Boundary>
    )
  );
}
