import { useEffect } from 'react';
import { create } from 'zustand';
import { usePageMatches } from './feature-routes';

const useFetchedName = create<{ name?: string }>(() => ({}));

/** Stands in for a route's `crumb` where only the platform knows the name of what is shown. */
export function useCrumb(name: string | undefined): void {
  useEffect(() => {
    useFetchedName.setState({ name });
    return () => useFetchedName.setState({ name: undefined });
  }, [name]);
}

/** What the page is showing, such as one alert. */
export function useDetailCrumb(): string | undefined {
  const page = usePageMatches().at(-1);
  return useFetchedName().name ?? page?.handle?.crumb?.(page.params);
}
