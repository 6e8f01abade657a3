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
  return (
    simulations &&
    query.has('simulator') && (
      <Boundary>
        <Simulator />
      </Boundary>
    )
  );
}
