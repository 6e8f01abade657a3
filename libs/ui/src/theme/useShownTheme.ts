import { useSyncExternalStore } from 'react';

const systemDark = () => matchMedia('(prefers-color-scheme: dark)');

function shownTheme() {
  const { theme } = document.documentElement.dataset;
  return (theme ? theme === 'dark' : systemDark().matches) ? 'dark' : 'light';
}

function watchTheme(onChange: () => void) {
  const media = systemDark();
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  media.addEventListener('change', onChange);
  return () => {
    observer.disconnect();
    media.removeEventListener('change', onChange);
  };
}

/** The theme on screen: the one that the user chose, or else the system's. */
export const useShownTheme = () => useSyncExternalStore(watchTheme, shownTheme);
