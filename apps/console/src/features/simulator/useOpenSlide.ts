import { useNavigate } from '#services/navigation/navigate';
import { findPlace, type Slide } from '@parapet/domain/simulations/slides';
import { useLocation } from 'react-router';

/** The simulator's slide and page, which live in the URL alone. */
export function useOpenSlide() {
  const { search, hash } = useLocation();
  const navigate = useNavigate();
  const query = new URLSearchParams(search);
  const place = findPlace(query.get('simulator'), query.get('simulator.page'));

  function go(target?: { slide: Slide; number?: number }) {
    const next = new URLSearchParams(search);
    next.delete('simulator');
    next.delete('simulator.page');
    if (target) next.set('simulator', target.slide);
    if (target?.number) next.set('simulator.page', String(target.number));
    void navigate({ search: next.toString(), hash }, { replace: true });
  }

  return {
    ...place,
    showSlide: (slide: Slide) => go({ slide }),
    // Slides 5 and 6 are ways into slide 1's pages, so turning leaves them.
    turnTo: (number: number) => go({ slide: place.isNetwork ? '1' : place.slide, number }),
    close: () => go(),
  };
}
