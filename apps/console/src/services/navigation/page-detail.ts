import { useEffect } from 'react';
import { create } from 'zustand';

export const usePageDetail = create<{ detail?: string }>(() => ({}));

/** Names what a page is showing, such as one alert, in the last breadcrumb and the window title. */
export function useCrumb(detail: string | undefined): void {
  useEffect(() => {
    usePageDetail.setState({ detail });
    return () => usePageDetail.setState({ detail: undefined });
  }, [detail]);
}
