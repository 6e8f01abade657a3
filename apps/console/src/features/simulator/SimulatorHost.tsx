import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';
import { useMaySimulate, useOffers } from '#services/account/offers';
import { useRefusedLink } from './useRefusedLink';

const Simulator = lazyPart(async () => (await import('./Simulator')).Simulator, 'simulator');
const MarkerSimulator = lazyPart(
  async () => (await import('./marker/MarkerSimulator')).MarkerSimulator,
  'simulator',
);

/** Shows the simulator over any page whose URL has `?simulator=<slide>`. */
export function SimulatorHost() {
  const [query] = useSearchParams();
  const maySimulate = useMaySimulate();
  const Offered = useOffers().simulations ? Simulator : MarkerSimulator;
  useRefusedLink();
  const isOpen = query.has('simulator');
  const [wasOpened, setOpened] = useState(false);
  if (isOpen && !wasOpened) setOpened(true);
  return (
    maySimulate &&
    wasOpened && (
      // One customer's run is not followed in another's status.
      <Boundary key={query.get('customer')}>
        <Offered isOpen={isOpen} />
      </Boundary>
    )
  );
}
